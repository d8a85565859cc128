package fakefeeds

import (
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"tuppence/models"
)

// account finds the account of a request, and counts the request against its limit. It answers any refusal itself.
func (s *EnableBanking) account(w http.ResponseWriter, r *http.Request) (*Account, *session) {
	for _, one := range s.sessions {
		for i, a := range s.bank.accounts {
			if one.uid(i) != r.PathValue("uid") {
				continue
			}
			if !s.admit(w, one) {
				return nil, nil
			}
			over := !r.URL.Query().Has("continuation_key") && s.count(one, r.URL.Path)
			switch {
			case over || s.Limited:
				s.refuse(w, http.StatusTooManyRequests, "ASPSP_RATE_LIMIT_EXCEEDED", nil)
			case a.Failing:
				s.refuse(w, http.StatusBadRequest, "ASPSP_ERROR", "The bank failed.")
			default:
				return a, one
			}
			return nil, nil
		}
	}
	s.refuse(w, http.StatusNotFound, "ACCOUNT_DOES_NOT_EXIST", nil)
	return nil, nil
}

func (s *EnableBanking) count(one *session, path string) (over bool) {
	one.fetched[path] = append(s.bank.lastDay(one.fetched[path]), s.bank.Now())
	if len(one.fetched[path]) > 4 {
		s.bank.fault("Enable Banking: more than four fetches of an account in a day")
		return true
	}
	return false
}

func (s *EnableBanking) balances(w http.ResponseWriter, r *http.Request) {
	a, _ := s.account(w, r)
	if a == nil {
		return
	}
	stated := func(kind string, minor int64) object {
		return object{"balance_type": kind, "balance_amount": object{"amount": figure(minor), "currency": a.Currency}}
	}
	const overdraftMinor = 50000
	booked := a.balance(s.bank.today())
	balances := []object{stated("ITAV", booked+overdraftMinor)}
	if !s.Sparse {
		balances = append(balances, stated("CLBD", booked))
	}
	s.bank.answer(w, http.StatusOK, object{"balances": balances})
}

const (
	pageSize = 20
	// openHistory is how long after a consent the bank gives more than 90 days.
	openHistory = 5 * time.Minute
)

func (s *EnableBanking) transactions(w http.ResponseWriter, r *http.Request) {
	a, one := s.account(w, r)
	if a == nil {
		return
	}
	query := r.URL.Query()
	page, ok := s.page(query)
	if !ok {
		s.refuse(w, http.StatusUnprocessableEntity, "WRONG_CONTINUATION_KEY", nil)
		return
	}
	days := models.Days{From: models.Day(query.Get("date_from")), To: cmp.Or(models.Day(query.Get("date_to")), s.bank.today())}
	earliest := s.bank.today().Add(-90)
	tooEarly := days.From < earliest && s.bank.Now().Sub(one.startedAt) > openHistory
	if tooEarly || days.To > s.bank.today() || days.From > days.To {
		var detail any = object{"date_from": earliest}
		if s.HidesEarliest {
			detail = "The period is wrong."
		}
		s.refuse(w, http.StatusUnprocessableEntity, "WRONG_TRANSACTIONS_PERIOD", detail)
		return
	}
	if page == 0 {
		s.Fetches++
	}
	if a.Incomplete && page > 0 {
		s.refuse(w, http.StatusBadRequest, "ASPSP_ERROR", "The bank failed.")
		return
	}
	status := query.Get("transaction_status")
	lines := slices.DeleteFunc(a.shown(s.bank.today()), func(l Line) bool {
		fits := days.Holds(l.Day) && (status == "" || status == cmp.Or(l.Status, "BOOK"))
		return !fits && !s.IgnoresFilters
	})
	slices.Reverse(lines)
	pages := slices.Collect(slices.Chunk(lines, pageSize))
	pages = slices.Insert(pages, min(1, len(pages)), nil)
	answer := object{"transactions": s.describe(a, pages[min(page, len(pages)-1)]), "continuation_key": nil}
	if page+1 < len(pages) {
		answer["continuation_key"] = s.key(page+1, query)
	}
	s.bank.answer(w, http.StatusOK, answer)
}

// key ties the next page to the parameters of this one.
func (s *EnableBanking) key(page int, query url.Values) string {
	if s.RepeatsKeys {
		page = 1
	}
	others := maps.Clone(query)
	others.Del("continuation_key")
	return fmt.Sprintf("%d+%s", page, others.Encode())
}

func (s *EnableBanking) page(query url.Values) (page int, ok bool) {
	key := query.Get("continuation_key")
	if key == "" {
		return 0, true
	}
	number, _, _ := strings.Cut(key, "+")
	page, err := strconv.Atoi(number)
	return page, err == nil && key == s.key(page, query) && !s.RejectsKeys
}

func (s *EnableBanking) describe(a *Account, lines []Line) []object {
	described := []object{}
	for _, line := range lines {
		minor, direction, party := a.signed(line), "CRDT", "debtor"
		if minor < 0 {
			minor, direction, party = -minor, "DBIT", "creditor"
		}
		sent := object{
			"transaction_amount": object{"amount": figure(minor), "currency": a.Currency}, "credit_debit_indicator": direction,
			"status": cmp.Or(line.Status, "BOOK"), "transaction_id": s.bank.newID("id"), "remittance_information": []string{line.Text},
		}
		sent["entry_reference"] = []any{nil, "0", s.bank.newID("ref")}[len(described)%3]
		if s.Sparse {
			sent["transaction_date"], sent[party] = line.dated(), nil
		} else {
			sent["booking_date"], sent["value_date"], sent[party] = line.dated(), line.Day.Add(1), object{"name": line.Text}
		}
		described = append(described, sent)
	}
	return described
}
