package question

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tuppence/models"
	"tuppence/models/report"
)

// names is the records that share a name.
type names struct {
	category models.CategoryID
	member   models.MemberID
	account  models.AccountID
}

// only keeps the record of the kind that a noun such as "category" names, if there is one.
func (n names) only(noun report.Grouping) (kept names, ok bool) {
	switch noun {
	case report.ByCategory:
		kept.category = n.category
	case report.ByMember:
		kept.member = n.member
	case report.ByAccount:
		kept.account = n.account
	}
	return kept, kept != names{}
}

type householdNames struct {
	exact    map[string]names
	openings map[string]bool
}

// householdNames indexes the household's records by name. One in use comes before a retired one.
func (r Reader) householdNames() householdNames {
	known := householdNames{make(map[string]names, 32), map[string]bool{}}
	add := func(name string, retired bool, record names) {
		name = foldName(name)
		first, second := record, known.exact[name]
		if retired {
			first, second = second, first
		}
		known.exact[name] = names{cmp.Or(first.category, second.category), cmp.Or(first.member, second.member), cmp.Or(first.account, second.account)}
		for i, letter := range name {
			if letter == ' ' {
				known.openings[name[:i]] = true
			}
		}
	}
	for _, c := range r.house.Categories {
		add(c.Name, c.Retired, names{category: r.house.Category(c.ID).ID})
	}
	for _, m := range r.house.Members {
		add(m.Name, m.Retired, names{member: m.ID})
	}
	for _, a := range r.house.AccountsKnownTo(r.member) {
		add(a.Name, a.Retired, names{account: a.ID})
	}
	return known
}

// readGrouping reads "by category", and "per month" where that asks for no average.
func (s *sentence) readGrouping() {
	for i := range s.items {
		if !s.is(i, by) {
			continue
		}
		next := s.item(i + 1)
		grouping := next.grouping()
		_, namesOne := s.item(i + 2).names.only(grouping)
		switch {
		case grouping != "" && !namesOne && s.Query.By == "":
			s.Query.By = grouping
			s.take(i, i+2)
		case next.unit != "" && next.unit != month && next.unit != week:
			s.giveUp(i, i+2)
		case s.strict && next.fold != "" && !next.known && !s.mentioned(next.fold):
			s.giveUp(i, i+2)
		}
	}
}

// grouping is what the item names as a way to break a sum down, or "".
func (it *item) grouping() report.Grouping {
	switch it.unit {
	case month:
		return report.ByMonth
	case week:
		return report.ByWeek
	}
	return it.noun
}

// readNames reads tags, and the names of categories, members and accounts.
func (s *sentence) readNames() {
	for i := range s.items {
		switch it := s.item(i); {
		case it.form == tag:
			s.readTag(i)
		case it.form == reference:
			s.readReference(i)
		case it.names != names{} && (s.strict || it.roles&entries == 0 || s.item(i-1).noun != ""):
			s.readName(i)
		}
	}
}

func (s *sentence) readTag(i int) {
	name := strings.TrimPrefix(s.typed(i, i+1), "#")
	id, err := s.books.VisibleTag(name)
	s.fail(err)
	if id == 0 {
		s.refuse("none_yet", models.TermArg("noun.tag"), models.TextArg(models.Shorten(name, longestWord)))
	}
	s.Query.Tags = append(s.Query.Tags, id)
	s.take(i, i+1)
}

func (s *sentence) readReference(i int) {
	noun, digits, _ := strings.Cut(s.items[i].fold, "=")
	id, _ := strconv.ParseInt(digits, 10, 64)
	if s.readSpelled(noun, id) {
		s.take(i, i+1)
		return
	}
	all := names{category: s.house.Category(models.CategoryID(id)).ID, member: s.house.Member(models.MemberID(id)).ID}
	if account := models.Find(s.house.AccountsKnownTo(s.member), models.AccountID(id)); account != nil {
		all.account = account.ID
	}
	if named, ok := all.only(report.Grouping(noun)); ok {
		s.pick(named, i, i+1)
	} else {
		s.giveUp(i, i+1)
	}
}

func (s *sentence) readName(i int) {
	named := s.items[i].names
	if kept, ok := named.only(s.item(i - 1).noun); ok {
		s.pick(kept, i-1, i+1)
		return
	}
	if kept, ok := named.only(s.item(i + 1).noun); ok && s.item(i+2).names == (names{}) {
		s.pick(kept, i, i+2)
		return
	}
	for _, noun := range []report.Grouping{report.ByCategory, report.ByMember, report.ByAccount} {
		kept, ok := named.only(noun)
		if ok && (kept != named || s.items[i].month != 0) {
			s.refuse("total_ambiguous", models.TextArg(s.typed(i, i+1)), models.TextArg(noun))
		}
	}
	s.pick(named, i, i+1)
}

// pick narrows the query to a record. A query has one member and one account, so a second is not understood.
func (s *sentence) pick(named names, first, end int) {
	q := &s.Query
	secondMember := named.member != 0 && q.Member != 0 && q.Member != named.member
	secondAccount := named.account != 0 && q.Account != 0 && q.Account != named.account
	if secondMember || secondAccount {
		s.giveUp(first, end)
		return
	}
	q.Member, q.Account = cmp.Or(named.member, q.Member), cmp.Or(named.account, q.Account)
	if named.category != 0 && !slices.Contains(q.Categories, named.category) {
		q.Categories = append(q.Categories, named.category)
	}
	s.take(first, end)
}

// builtin is the household's category for a key of the built-in vocabulary, or zero.
func (s *sentence) builtin(key string) models.CategoryID {
	for _, c := range s.house.Categories {
		if key != "" && c.Builtin == key {
			return s.house.Category(c.ID).ID
		}
	}
	return 0
}

// synonym is the record that a general word stands for, as "restaurants" does for Eating out, and "card" for the only card.
func (s *sentence) synonym(it *item) (named names, ok bool) {
	if named.category = s.builtin(it.category); named.category != 0 {
		return named, true
	}
	for _, account := range s.words.Context.Accounts {
		if it.account == "" || account.Kind != it.account {
			continue
		}
		if named.account != 0 {
			return names{}, false
		}
		named.account = account.ID
	}
	return named, named.account != 0
}
