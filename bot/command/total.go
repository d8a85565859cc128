package command

import (
	"cmp"
	"slices"
	"strings"

	"tuppence/bot/view"
	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/report"
)

// question is what follows /total.
type question struct {
	report.Filter
	by report.Grouping
}

func total(c *Call) (Answer, error) {
	q, err := c.question()
	if err != nil {
		return Answer{}, err
	}
	breakdown, err := c.Reader.Spending(q.Filter, cmp.Or(q.by, c.defaultGrouping(q.Filter)))
	if err != nil {
		return Answer{}, err
	}
	page := c.View.TotalFrom(q.Filter, breakdown, c.offset())
	if q.Text != "" {
		matches, err := c.Reader.Count(q.Filter)
		if err != nil {
			return Answer{}, err
		}
		page.Add(c.View.Count("total.matches", matches.Count))
	}
	c.addPaging(&page, view.SlicesPerPage, len(breakdown.Slices))
	return c.report(page)
}

// defaultGrouping is the grouping that says most about a filter when none was asked for.
func (c *Call) defaultGrouping(f report.Filter) report.Grouping {
	switch payday := c.house().Payday; {
	case f.Category == 0:
		return report.ByCategory
	case f.Days != (models.Days{}) && payday.MonthOf(f.Days.From) == payday.MonthOf(f.Days.To):
		return report.ByMember
	}
	return report.ByMonth
}

// maxQuestionWords is the longest name or span of dates that is looked for.
const maxQuestionWords = 10

// question takes tags from anywhere, then dates, names and a grouping off the
// end, in any order. What is left, or is in quotation marks, is text to search for.
func (c *Call) question() (q question, err error) {
	args, quoted := c.Args, ""
	if pieces := strings.Split(strings.NewReplacer("“", `"`, "”", `"`, "„", `"`).Replace(args), `"`); len(pieces) == 3 {
		args, quoted = pieces[0]+" "+pieces[2], pieces[1]
	}
	var words []string
	for _, word := range strings.Fields(args) {
		if name, isTag := strings.CutPrefix(word, "#"); !isTag {
			words = append(words, word)
		} else if q.Tag != 0 {
			return q, c.usage()
		} else if q.Tag, err = c.visibleTag(name); err != nil {
			return q, err
		}
	}
	for size := min(len(words), maxQuestionWords); size > 0; size-- {
		clause, ok, err := c.clause(words[len(words)-size:])
		if err != nil {
			return q, err
		} else if ok && !q.take(clause) {
			return q, c.usage()
		} else if ok {
			words = words[:len(words)-size]
			size = min(len(words), maxQuestionWords) + 1
		}
	}
	if slices.ContainsFunc(words, func(word string) bool { return c.is("by", word) }) {
		return q, c.usage()
	}
	q.Text = strings.TrimSpace(quoted + " " + strings.Join(words, " "))
	return q, nil
}

// take adds a clause, unless the question already has one of its kind.
func (q *question) take(clause question) bool {
	return fill(&q.Days, clause.Days) && fill(&q.by, clause.by) && fill(&q.Category, clause.Category) &&
		fill(&q.Member, clause.Member) && fill(&q.Account, clause.Account)
}

func fill[T comparable](field *T, value T) bool {
	var zero T
	free := *field == zero || value == zero
	*field = cmp.Or(*field, value)
	return free
}

// clause reads some words as a grouping, dates or a name, and refuses words that could be two of them.
func (c *Call) clause(words []string) (question, bool, error) {
	if len(words) == 2 && c.is("by", words[0]) {
		for _, by := range report.Groupings {
			if c.is(string(by), words[1]) {
				return question{by: by}, true, nil
			}
		}
	}
	var readings []question
	var nouns []string
	for _, noun := range []string{"category", "member", "account"} {
		name := words
		if len(words) > 1 && (c.is(noun, words[0]) || noun == "member" && c.is("by", words[0])) {
			name = words[1:]
		}
		if f := c.named(noun, strings.Join(name, " ")); f != (report.Filter{}) {
			readings, nouns = append(readings, question{Filter: f}), append(nouns, noun)
		}
	}
	days, isSpan, err := c.span(words)
	if isSpan {
		readings = append(readings, question{Filter: report.Filter{Days: days}})
	}
	if len(readings) > 1 {
		return question{}, false, models.Refuse("total_ambiguous", models.TextArg(strings.Join(words, " ")), models.TextArg(nouns[0]))
	} else if len(readings) == 0 {
		return question{}, false, err
	}
	return readings[0], true, err
}

// named is the filter for the record of some kind that has this very name. One in use comes before a retired one.
func (c *Call) named(noun, name string) (f report.Filter) {
	house := c.house()
	switch noun {
	case "category":
		f.Category = house.Category(called(house.Categories, name).ID).ID
	case "member":
		f.Member = called(house.Members, name).ID
	case "account":
		f.Account = called(house.AccountsFor(c.me()), name).ID
		if f.Account == 0 && c.me().Role != models.Child {
			f.Account = called(house.Accounts, name).ID
		}
	}
	return f
}

func called[T models.Named, P models.Row[T]](records []T, name string) (record T) {
	found := models.Exactly(records, name)
	return append(append(models.Live[T, P](found), found...), record)[0]
}

// visibleTag answers alike for a tag that does not exist and one that the caller may not know of.
func (c *Call) visibleTag(name string) (models.TagID, error) {
	// A public tag and several members' private ones may share a name.
	named := models.Exactly(c.house().Tags, name)
	public := called(slices.DeleteFunc(slices.Clone(named), func(tag models.Tag) bool { return tag.Private }), name)
	if public.ID != 0 && c.me().Role != models.Child {
		return public.ID, nil
	}
	for _, tag := range named {
		if found, err := c.Reader.Find(report.Filter{Tag: tag.ID}, report.Cursor{}, 1); len(found.Entries) > 0 || err != nil {
			return tag.ID, err
		}
	}
	return 0, models.Refuse("none_yet", models.TermArg("noun.tag"), models.TextArg(models.Shorten(name, plan.MaxNameChars)))
}

// is reports whether a word is one of the ways to say a keyword of /total.
func (c *Call) is(keyword, word string) bool {
	return c.View.Lists("words.total."+keyword, models.Fold(word))
}
