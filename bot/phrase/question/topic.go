package question

import (
	"cmp"
	"slices"
	"strings"

	"tuppence/models"
	"tuppence/models/report"
)

// flows are the cues that money moved.
const flows = spend | buy | income | earn | refund | transfer | loan

// plainCues are those that no report of a payment has.
const plainCues = howMuch | howMany | when | which | total | list | largest | smallest | average | compare | budget | balance | netWorth

// readTopic decides what is asked for, from the cues and the filters.
func (s *sentence) readTopic() {
	q := &s.Query
	if s.Topic = s.standingTopic(); s.Topic != "" {
		s.checkStanding()
		return
	}
	for i, it := range s.items {
		if it.topic != "" && !s.strict && q.Text == "" && len(q.Categories) == 0 {
			s.giveUp(i, i+1) // No query picks "subscriptions" or "until payday".
		}
	}
	s.readImpliedGrouping()
	switch {
	case s.cued(largest):
		q.Order = report.Largest
	case s.cued(smallest):
		q.Order = report.Smallest
	case s.cued(earliest):
		q.Order = report.Earliest
	}
	several := s.cued(entries|list) || s.Limit > 1
	asksSum := s.cued(howMuch | total)
	switch {
	case s.cued(average) && s.cued(entry) && !s.cued(spend) && !s.namesUnit() && q.By == "":
		s.Topic = Count // Its answer has the average of one entry.
	case s.cued(average):
		s.Topic = Average
	case q.By != "" || q.Compare != "":
		s.Topic = Sum
	case s.cued(howMany):
		s.Topic = Count
	case q.Order != report.Latest || s.cued(last|when) || s.Limit > 0:
		s.Topic = One
		if several && (s.Limit > 1 || s.cued(list) || !s.cued(when|entry)) {
			s.Topic = List
		}
	case s.cued(list), !asksSum && s.asksForEntries():
		s.Topic = List
	default:
		s.Topic = Sum
	}
	if s.Widened != "" && s.Topic != Sum && s.Topic != Average {
		// The last entry of a whole category says nothing about one shop in it.
		s.Unknown = append(s.Unknown, s.Widened)
		widened := s.builtin(s.words.Category(s.Widened))
		q.Categories = slices.DeleteFunc(q.Categories, func(id models.CategoryID) bool { return id == widened })
	}
	bySize := q.Order == report.Largest || q.Order == report.Smallest
	onlySpending := len(q.Kinds) == 0 || q.Kinds[0] == models.Expense && s.cued(spend|buy)
	if onlySpending && (bySize || s.Topic == One && len(q.Kinds) > 0) && s.Topic != Sum {
		q.Kinds = []models.Kind{models.Expense} // Neither the salary nor a refund is the biggest purchase.
	}
}

// asksForEntries reports whether words that do not say "how much" want the entries rather than their sum.
func (s *sentence) asksForEntries() bool {
	namesEntries := s.cued(entries) && (!s.cued(spend) || s.cued(which))
	return namesEntries || s.cued(show) && (s.cued(entries) || !s.cued(spend|income)) || s.cued(what|which) && s.cued(buy) ||
		s.Query.Amount != report.AmountRange{}
}

// standingTopic gives the topic of a question about how things stand, or "" for one about entries.
func (s *sentence) standingTopic() Topic {
	q := s.Query
	onlyAccount := len(q.Categories) == 0 && q.Text == "" && len(q.Tags) == 0
	aboutEntries := s.cued(flows|list|entries|entry|largest|smallest|average|last|when|howMany|compare) || q.By != ""
	now := len(s.periods) == 0 || s.periods[0].days.From == s.today()
	switch {
	case s.strict:
		return ""
	case s.cued(page) && onlyAccount && (len(s.periods) == 0 || !s.cued(flows)):
		return s.pageTopic()
	case s.pageTopic() == Subscriptions && len(q.Categories) == 1 && q.Text == "" && len(s.periods) == 0 && !aboutEntries:
		return Subscriptions // The word is a category's name too.
	case s.cued(netWorth):
		return NetWorth
	case s.cued(owe) && q.Account != 0:
		return Balance
	case s.cued(owe):
		return Owed
	case s.cued(budget) && s.cued(spend) && !s.cued(left) && !now && s.periods[0].unit != month:
		return "" // Budgets are by the month, so this asks what was spent.
	case s.cued(budget), s.cued(left|balance) && len(q.Categories) > 0:
		return Budget
	case s.cued(balance), s.cued(left) && (q.Account != 0 || s.namesAccounts()):
		return Balance
	case s.cued(left):
		return Budget
	case onlyAccount && !aboutEntries && now && (q.Account != 0 || s.cued(have) && len(s.periods) == 0):
		return Balance
	}
	return ""
}

// namesUnit reports whether the words say "a month" or the like.
func (s *sentence) namesUnit() bool {
	return slices.ContainsFunc(s.items, func(it item) bool { return it.unit != "" && !it.taken })
}

// pageTopic gives the topic of the first word that asks for a whole page.
func (s *sentence) pageTopic() Topic {
	for _, it := range s.items {
		if it.topic != "" {
			return it.topic
		}
	}
	return ""
}

func (s *sentence) namesAccounts() bool {
	return slices.ContainsFunc(s.items, func(it item) bool { return it.noun == report.ByAccount })
}

// checkStanding gives up on the filters that a balance, a budget or a debt cannot take.
func (s *sentence) checkStanding() {
	q := &s.Query
	for _, p := range s.periods {
		oneMonth := s.Topic == Budget && p.unit == month && p.counted == 0
		if !oneMonth && (p.days.From != s.today() && (s.Topic == Budget || !p.days.Holds(s.today()))) {
			s.giveUp(p.first, p.end)
		}
	}
	if category := s.builtin(s.words.Category(q.Text)); s.Topic == Budget && category != 0 {
		q.Categories, q.Text = append(q.Categories, category), ""
	}
	for i := range s.items {
		// "the account", with no other named, is the bank account.
		if named, ok := s.synonym(s.item(i)); ok && s.Topic == Balance && q.Account == 0 && s.item(i).noun != "" {
			q.Account = named.account
		}
	}
	if s.Topic == Owed {
		// The page names everyone, so a debtor's name needs no reading.
		s.Unknown = slices.DeleteFunc(s.Unknown, func(word string) bool { return len(models.Matching(s.house.Debts, word)) > 0 })
	} else if q.Text != "" {
		s.Unknown = append(s.Unknown, q.Text)
	}
	*q = report.Query{Days: q.Days, Categories: q.Categories, Tags: q.Tags, Account: q.Account}
}

// readImpliedGrouping reads "which month was dearest", "who spent most" and "where does the money go".
func (s *sentence) readImpliedGrouping() {
	q := &s.Query
	if s.strict || q.By != "" || q.Compare != "" {
		return
	}
	ranks := s.cued(largest | smallest | more | less | which | what)
	for i := range s.items {
		it := s.item(i)
		beside := s.is(i-1, largest|smallest|which|what|figure) || s.is(i+1, largest|smallest) || s.Limit > 0 || s.cued(more|less)
		if ranks && beside && it.grouping() != "" && it.roles&entry == 0 {
			q.By = it.grouping()
			return
		}
	}
	switch {
	case s.cued(who) && s.cued(flows|more|less) && !s.cued(last|when):
		q.By = report.ByMember
	case s.cued(more | less):
		q.By = report.ByCategory
		if len(q.Categories) > 0 {
			q.By = report.ByPayee
		}
	}
}

// asks reports whether the words are a question about the books at all, and notes whether they can be nothing else.
func (s *sentence) asks() bool {
	q := s.Query
	marked := strings.ContainsAny(s.text, "?¿")
	subject := len(q.Categories) > 0 || q.Text != "" || q.Account != 0 || len(q.Tags) > 0 || q.Member != 0 || q.Amount != report.AmountRange{}
	dated := len(s.periods) > 0
	// A year alone beside a word such as "income" could be an amount, unless it is this year or the last.
	recent := dated && q.Days.From >= s.around(s.today(), year, 1).From
	onlyYear := dated && s.periods[0].unit == year && !s.is(s.periods[0].first-1, small)
	interrogative := s.cued(howMuch|howMany|when|which|what) || marked && s.cued(flows|entries|left|owe|last)
	mayBeAmount := onlyYear && !recent || s.Limit > 0 && !s.cued(entries) // "top 15" may be something to wear.
	reportWord := s.cued(plainCues) || s.cued(income|entries) && dated
	// No payment is reported for a range of days, and few are for a whole category "in 2025".
	ranged := dated && (s.periods[0].unit == "" || s.periods[0].counted > 0) && !s.cued(buy)
	ledYear := recent && s.periods[0].unit == year && !onlyYear && q.Text == "" && s.Widened == "" && !s.cued(buy)
	s.Plain = interrogative || reportWord && !mayBeAmount || ranged || ledYear
	switch {
	case s.cued(howMuch | total | budget | balance | netWorth | owe | left | average), (s.cued(page) || s.Topic == Subscriptions) && len(s.Unknown) == 0:
		return true
	case s.cued(flows | entries | entry):
		return s.Plain || dated || subject || len(s.Unknown) == 0 && s.cued(plainCues|show|last|income|entries|who|more)
	case s.opensAsFollowUp():
		return false // It builds on something that these rules did not read.
	case s.Widened != "" && !dated && !s.cued(last):
		return false
	case len(s.Unknown) > 0:
		aboutSubject := subject && (dated || s.cued(plainCues|what))
		aboutPeriod := dated && s.cued(largest|smallest|list|compare)
		lastTime := s.cued(when) && s.cued(last)
		return aboutSubject || aboutPeriod || lastTime
	}
	// With no word for money, any talk around the filters makes it a question only beside a category or an account.
	terse := !s.cued(filler | have)
	asking := s.cued(plainCues|show|last|what) || q.By != "" || q.Compare != ""
	if s.cued(request) && !s.cued(plainCues|show|last|what|who) && !dated && s.Topic == Sum {
		return false // "Could those go under Fun?" asks for a change.
	}
	if subject {
		return asking || s.Topic == Balance && !terse || (dated || marked) && (terse || q.Text == "" && q.Member == 0)
	}
	return q.By != "" || q.Compare != "" || dated && (s.cued(plainCues|show) || terse && marked) || s.Topic == Balance && s.cued(what)
}

// followsUp reports whether the words only change something in the question before them.
func (s *sentence) followsUp() bool {
	q := s.Query
	dated := len(s.periods) > 0
	onlyPeriod := dated && !q.Narrowed() && s.cues&^(small|filler|request|this|from|to|by|at|and|have) == 0 && len(s.Unknown) == 0
	changes := dated || q.Narrowed() || q.By != "" || q.Compare != "" || s.cued(average|list|entries|largest|smallest|howMany)
	return onlyPeriod || s.opensAsFollowUp() && changes
}

func (s *sentence) opensAsFollowUp() bool {
	return len(s.items) > 0 && s.items[0].roles&(followUp|and) != 0
}

// inherit fills in what a follow-up leaves out from the question before it.
func (s *sentence) inherit(earlier Reading) {
	q, was := &s.Query, earlier.Query
	ownTopic := s.cued(plainCues&^howMuch|entries|last|left|owe) || s.cued(flows) && s.cued(howMuch) || q.By != "" || q.Compare != ""
	standing := earlier.Topic == Balance || earlier.Topic == Owed || earlier.Topic == NetWorth
	if standing && (ownTopic || s.Topic != Balance) {
		return
	}
	if !ownTopic {
		s.Topic, s.Limit, q.Order, q.By = earlier.Topic, earlier.Limit, was.Order, was.By
	}
	if len(s.periods) == 0 && q.Compare == "" {
		q.Days, q.Compare, q.Against = was.Days, was.Compare, was.Against
	}
	if len(q.Categories) == 0 && q.Text == "" && len(q.Tags) == 0 && len(q.Kinds) == 0 || ownTopic && !q.Narrowed() {
		q.Categories, q.Text, q.Tags = was.Categories, was.Text, was.Tags
	}
	if len(q.Kinds) == 0 {
		q.Kinds = was.Kinds
	}
	q.Member, q.Account, q.Amount = cmp.Or(q.Member, was.Member), cmp.Or(q.Account, was.Account), cmp.Or(q.Amount, was.Amount)
	s.Plain = s.opensAsFollowUp() && len(s.periods) > 0 && strings.Contains(s.text, "?")
}
