package fakefeeds

import (
	"crypto/rand"
	"encoding/base64"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"time"
)

// SimpleFIN stands in for the Bridge. Its transactions' IDs change at every request. Set its fields inside Bank.Locked.
type SimpleFIN struct {
	*httptest.Server
	// Version1 makes it ignore the version that is asked for.
	Version1 bool
	// Unpaid gives 402, Revoked gives 403, and LoginLost a "con.auth" error beside a 200.
	Unpaid, Revoked, LoginLost bool
	// AlwaysPending sends pending lines unasked.
	AlwaysPending bool
	// Generation is raised when the bank is added again, which changes its accounts' IDs.
	Generation int
	// Requests counts the requests for accounts.
	Requests int
	// Password is that of the latest access URL.
	Password string

	bank      *Bank
	unclaimed map[string]bool
	// used holds the last day's requests of each password.
	used map[string][]time.Time
}

// NewSimpleFIN starts the stand-in.
func NewSimpleFIN(bank *Bank) *SimpleFIN {
	s := &SimpleFIN{bank: bank, unclaimed: map[string]bool{}, used: map[string][]time.Time{}}
	mux := http.NewServeMux()
	mux.HandleFunc("POST /simplefin/claim/{id}", s.claim)
	mux.HandleFunc("GET /simplefin/accounts", s.accounts)
	s.Server = bank.serve(mux)
	return s
}

// SetupToken makes a token that can be claimed once.
func (s *SimpleFIN) SetupToken() string {
	id := rand.Text()
	s.bank.Locked(func() { s.unclaimed[id] = true })
	return base64.StdEncoding.EncodeToString([]byte(s.URL + "/simplefin/claim/" + id))
}

func (s *SimpleFIN) claim(w http.ResponseWriter, r *http.Request) {
	if !s.unclaimed[r.PathValue("id")] || r.ContentLength != 0 {
		http.Error(w, "Forbidden (was it already claimed?)", http.StatusForbidden)
		return
	}
	delete(s.unclaimed, r.PathValue("id"))
	s.Password, s.Revoked = rand.Text(), false
	s.used[s.Password] = nil
	fmt.Fprint(w, strings.Replace(s.URL, "://", "://household:"+s.Password+"@", 1)+"/simplefin")
}

const secondsInDay = 24 * 60 * 60

func (s *SimpleFIN) accounts(w http.ResponseWriter, r *http.Request) {
	s.Requests++
	_, password, _ := r.BasicAuth()
	if _, known := s.used[password]; !known || s.Revoked {
		http.Error(w, "Forbidden", http.StatusForbidden)
		return
	}
	if s.Unpaid {
		http.Error(w, "Payment Required", http.StatusPaymentRequired)
		return
	}
	var problems []object
	s.used[password] = append(s.bank.lastDay(s.used[password]), s.bank.Now())
	if len(s.used[password]) > 24 {
		s.bank.fault("SimpleFIN: more than 24 requests in a day")
		problems = append(problems, object{"code": "gen.api", "msg": "You are making too many requests."})
		s.Revoked = len(s.used[password]) > 30
	}
	query := r.URL.Query()
	start, end, note := s.span(query.Get("start-date"), query.Get("end-date"))
	if note != "" {
		s.bank.fault("SimpleFIN: %s", note)
		problems = append(problems, object{"code": "gen.api", "msg": note})
	}
	if s.LoginLost {
		// A careless server repeats the credentials, and breaks the line.
		problems = append(problems, object{"code": "con.auth", "conn_id": s.connection(), "msg": "Sign in to Fake Bank again\n(" + password + ")"})
	}
	accounts := []object{}
	for i, a := range s.bank.accounts {
		id := fmt.Sprintf("ACT-%d-%d", s.Generation, i)
		if query.Has("account") && !slices.Contains(query["account"], id) {
			continue
		}
		lines := s.transactions(a, start, end, query.Get("pending") == "1")
		switch {
		case query.Get("balances-only") == "1" || s.LoginLost:
			lines = nil
		case a.Failing:
			lines, problems = nil, append(problems, object{"code": "act.failed", "account_id": id, "msg": "Failed to get the account."})
		case a.Incomplete:
			lines, problems = lines[:len(lines)/2], append(problems, object{"code": "act.missingdata", "account_id": id, "msg": "The list is incomplete."})
		}
		balance := a.balance(s.bank.today())
		accounts = append(accounts, object{
			"id": id, "name": a.Name, "currency": a.Currency, "transactions": lines,
			"balance": figure(balance), "available-balance": figure(balance + 50000), "balance-date": s.bank.Now().Unix(),
		})
	}
	s.bank.answer(w, http.StatusOK, s.accountSet(accounts, problems, query.Get("version") == "2" && !s.Version1))
}

func (s *SimpleFIN) connection() string { return fmt.Sprint("CON-", s.Generation) }

// span cuts a long span short, and remarks on one that is longer than the Bridge likes.
func (s *SimpleFIN) span(startText, endText string) (start, end int64, note string) {
	now := s.bank.Now().Unix()
	start, err := strconv.ParseInt(startText, 10, 64)
	if err != nil {
		start = now - secondsInDay
	}
	end, err = strconv.ParseInt(endText, 10, 64)
	if err != nil {
		end = 2 * now
	}
	switch length := min(end, now) - start; {
	case length > 90*secondsInDay:
		return min(end, now) - 90*secondsInDay, end, "the range exceeds 90 days, and was capped"
	case length > 45*secondsInDay:
		return start, end, "the range exceeds the recommended 45 days"
	}
	return start, end, ""
}

func (s *SimpleFIN) transactions(a *Account, start, end int64, pending bool) (lines []object) {
	for _, line := range slices.Backward(a.shown(s.bank.today())) {
		posted := line.dated().Time().Unix() + secondsInDay/2
		sent := object{
			"id": s.bank.newID("TRN"), "posted": posted, "transacted_at": line.Day.Time().Unix(),
			"amount": figure(a.signed(line)), "description": line.Text, "payee": line.Text, "memo": "",
		}
		if line.Status != "" {
			sent["posted"], sent["pending"] = 0, true
		}
		wanted := line.Status == "" || line.Status == "PDNG" && (pending || s.AlwaysPending)
		if wanted && start <= posted && posted < end {
			lines = append(lines, sent)
		}
	}
	return lines
}

func (s *SimpleFIN) accountSet(accounts, problems []object, version2 bool) object {
	if version2 {
		for _, a := range accounts {
			a["conn_id"] = s.connection()
		}
		connections := []object{{"conn_id": s.connection(), "name": "Fake Bank", "org_id": "ORG-1"}}
		return object{"errlist": append([]object{}, problems...), "connections": connections, "accounts": accounts}
	}
	messages := []any{}
	for _, p := range problems {
		messages = append(messages, p["msg"])
	}
	for _, a := range accounts {
		a["org"] = object{"name": "Fake Bank", "domain": "bank.example"}
	}
	return object{"errors": messages, "accounts": accounts}
}
