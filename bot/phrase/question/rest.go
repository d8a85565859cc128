package question

import (
	"slices"
	"strings"

	"tuppence/models"
	"tuppence/models/report"
)

// filterCues are the roles that mean something after a command. Any other word there is text to search for.
const filterCues = prior | total | spend | income | refund | transfer | loan | list | entries | largest | smallest | earliest | last | average | compare | me

// dateWords only mean something beside a date, so that one left over was not understood.
const dateWords = since | until | before | after | between | prior | beforeLast | same | agoAfter | start | end | atLeast | atMost | figure

// readRest reads what no filter took: text to search for, general words for a category or an account, and the cues to the topic.
func (s *sentence) readRest() {
	var texts []string
	for i := 0; i < len(s.items); i++ {
		if it := s.item(i); it.form == quoted {
			texts = append(texts, s.typed(i, i+1))
			s.take(i, i+1)
		} else if first, end := s.run(i); end > first {
			if text := s.readRun(first, end); text != "" {
				texts = append(texts, text)
			}
			i = end - 1
		}
	}
	if len(s.items) == 0 && s.strict {
		texts = append(texts, s.text) // Signs alone match nothing, rather than everything.
	}
	s.Query.Text = models.OneLine(strings.Join(texts, " "))
	if len(texts) > 1 && !s.strict && !s.mentioned(s.Query.Text) {
		// "lidl and aldi" asks for either, and no entry has both.
		s.Query.Text, s.Unknown = texts[0], append(s.Unknown, texts[1:]...)
	}
	for i := range s.items {
		if s.item(i).names == (names{}) {
			s.readCue(i)
		}
	}
	for i := range s.items {
		if s.item(i).names != (names{}) {
			s.readNameOrEntries(i)
		}
	}
}

// readNameOrEntries reads a word such as "compras", which is both the name of a category and the word for purchases.
func (s *sentence) readNameOrEntries(i int) {
	const ranks = largest | smallest | last | howMany | figure
	q := s.Query
	listed := s.is(i-1, and) || s.is(i+1, and)
	hasSubject := q.Text != "" || len(q.Tags) > 0 || len(q.Categories) > 0 && !listed || len(s.Unknown) > 0
	if hasSubject || s.is(i-1, ranks) || s.is(i+1, largest|smallest) || s.Limit > 0 || q.Amount != (report.AmountRange{}) {
		s.readCue(i)
	} else {
		s.readName(i)
	}
}

// isText reports whether the item at i means nothing here but itself.
func (s *sentence) isText(i int) bool {
	it := s.item(i)
	switch {
	case it.fold == "" || it.form != plain:
		return false
	case s.strict:
		return it.roles&(filterCues|small) == 0
	}
	return !it.known
}

// run finds the stretch of text that starts at i. It takes in the known words around it if an entry has them all, as with "Best Buy".
func (s *sentence) run(i int) (first, end int) {
	if !s.isText(i) {
		return i, i
	}
	first, end = i, i+1
	for next := end; s.isText(next) || s.strict && s.is(next, small); next++ {
		if s.isText(next) {
			end = next + 1
		}
	}
	if !s.strict && s.is(end, small) && s.isText(end+1) && s.mentioned(s.typed(first, end+2)) {
		end += 2
	}
	joins := func(i int) bool {
		it := s.item(i)
		general := it.roles&(small|filler|howMuch|entry|entries|spend) != 0 && it.roles&buy == 0
		return it.fold != "" && it.form == plain && !general && it.noun == "" && it.category == "" && it.account == ""
	}
	if joins(first-1) && s.mentioned(s.typed(first-1, end)) {
		first--
	}
	if joins(end) && s.mentioned(s.typed(first, end+1)) {
		end++
	}
	return first, end
}

// readRun takes a stretch of text, and gives what is to be searched for, if anything.
func (s *sentence) readRun(first, end int) string {
	text, atShop := s.typed(first, end), s.is(first-1, at)
	named, isSynonym := s.synonym(&s.items[first])
	isSynonym = isSynonym && end == first+1
	s.take(first, end)
	switch {
	case s.strict && !isSynonym, s.mentioned(text):
		return text
	case isSynonym:
		s.pick(named, first, end)
		return ""
	}
	if singular, ok := strings.CutSuffix(text, "s"); ok && len(singular) >= shortestStem && s.mentioned(singular) {
		return singular
	}
	if category := s.builtin(s.words.Category(text)); category != 0 && s.isGeneral(text) {
		if slices.Contains(s.Query.Categories, category) {
			return ""
		}
		if !atShop {
			s.Widened = text
			s.pick(names{category: category}, first, end)
			return ""
		}
	}
	s.giveUp(first, end)
	return ""
}

// readCue reads a known word that no filter took.
func (s *sentence) readCue(i int) {
	it := s.item(i)
	if it.fold == "" {
		return
	}
	roles := it.roles
	if roles&small != 0 {
		roles &^= more | less | dateWords // "over" and "de" are also mere prepositions.
	}
	if roles&filler != 0 {
		roles &^= last // "passé" is also "went".
	}
	if s.strict {
		s.cues |= roles & filterCues
		return
	}
	s.cues |= roles
	if roles&average != 0 && it.unit == week {
		s.Query.By = report.ByWeek
	}
	named, isSynonym := s.synonym(it)
	// "the savings account" names one account, and "card" adds nothing to "visa".
	otherUse := roles&^balance != 0 && (roles&howMuch == 0 || !s.is(i-1, small) || !s.cuedBefore(i, howMuch))
	addsNothing := it.account != "" && (s.Query.Account != 0 || otherUse)
	switch {
	case it.noun == report.ByAccount && (it.category == "" || !s.has(spend)):
		s.cues |= have
	case addsNothing && it.category == "":
	case isSynonym && named.category != 0 && s.Query.Text != "":
		// In "lidl food shop" the shop says more than the category does.
	case isSynonym:
		s.pick(named, i, i+1)
	case roles&currency != 0 && s.is(i-1, small) && s.isForeign(i):
		s.giveUp(i, i+1) // No query picks the payments of one currency, or converts a sum.
	case roles&beyond != 0, roles != 0 && roles&^(dateWords|ordinal) == 0, roles == 0 && it.grouping() == "":
		s.giveUp(i, i+1)
	}
}

func (s *sentence) cuedBefore(i int, roles role) bool {
	return slices.ContainsFunc(s.items[:i], func(it item) bool { return it.roles&roles != 0 })
}

func (s *sentence) cued(roles role) bool { return s.cues&roles != 0 }

// readKinds reads which way the money went, and whose it was.
func (s *sentence) readKinds() {
	q := &s.Query
	salary := s.builtin(models.SalaryCategory)
	onlySalary := len(q.Categories) == 1 && q.Categories[0] == salary
	switch {
	case len(q.Kinds) > 0:
	case s.cued(refund):
		q.Kinds = []models.Kind{models.Refund}
	case s.cued(transfer):
		q.Kinds = []models.Kind{models.Transfer}
	case s.cued(loan):
		q.Kinds = []models.Kind{models.Loan, models.Repayment}
	case s.cued(income | earn), onlySalary:
		q.Kinds = []models.Kind{models.Income}
	case s.cued(spend | buy):
		q.Kinds = report.SpendingKinds()
	}
	if s.cued(me) && q.Member == 0 && len(s.house.Members) > 1 {
		q.Member = s.member.ID
	}
}
