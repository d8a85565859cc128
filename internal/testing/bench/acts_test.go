package bench

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"tuppence/models"
)

// act is one thing that a person waits for. Both sides check their answers.
type act struct {
	name string
	ours func(speaker) (reply, error)
	// peers is nil where the comparison is with ourselves alone.
	peers func(*peer) error
	// charted marks a reply that a picture follows, which must be out of the way before the next is timed.
	charted bool
}

const (
	// commonWord is in about one entry in twenty, and absentWord in none.
	commonWord = "coffee"
	absentWord = "zeppelin"
)

var midsummer = time.Date(lastYear, time.June, 1, 0, 0, 0, 0, time.UTC)

func newRow() row {
	return row{at: time.Now(), kind: models.Expense, minor: 100 + rand.Int64N(5000), description: "bread", category: "Groceries", account: "Main"}
}

func (r row) message() string { return r.description + " " + r.amount() }

func asking(text, want string) func(speaker) (reply, error) {
	return func(s speaker) (reply, error) { return ask(s, text, want) }
}

func getting(path, want string) func(*peer) error {
	return func(p *peer) error { return p.get("v1/transactions/"+path, want) }
}

var (
	monthByCategory = act{
		name: "a month by category", charted: true, ours: asking("/month "+midsummer.Format("2006-01"), "Groceries"),
		peers: getting(fmt.Sprintf("statistics.json?start_time=%d&end_time=%d", midsummer.Unix(), midsummer.AddDate(0, 1, 0).Unix()-1), "categoryId"),
	}
	listAccounts = act{name: "`/accounts`", ours: asking("/accounts", "Savings")}
	firstPage    = act{name: "first page of `/find`", ours: asking("/find "+commonWord, "#")}
)

// everyday lists the acts for a ledger of n entries.
func everyday(n int) []act {
	const search = "list.json?count=10&page=1&trim_account=true&trim_category=true&trim_tag=true&keyword="
	matches, edits := matching(n, commonWord), 0
	return []act{
		{name: "save one entry", peers: func(p *peer) error { return p.save(newRow()) }, ours: func(s speaker) (reply, error) {
			_, receipt, err := save(s, newRow().message())
			return receipt, err
		}},
		monthByCategory,
		{name: "a year by month", charted: true, ours: asking(fmt.Sprint("/year ", lastYear), "Nov"),
			peers: getting(fmt.Sprintf("statistics/trends.json?start_year_month=%d-01&end_year_month=%[1]d-12", lastYear), `"month":11`)},
		{name: "search, no match", ours: asking("/find "+absentWord, "Nothing"), peers: getting(search+absentWord, `"items":[]`)},
		{name: "search, with a count", peers: getting(search+commonWord+"&with_count=true", fmt.Sprintf(`"totalCount":%d}`, matches)),
			ours: func(s speaker) (reply, error) {
				page, err := firstPage.ours(s)
				if err == nil && !strings.Contains(page.Text, " spent") { // Only a large ledger's sum waits for a tap.
					page, err = s.tap(page, "Total")
				}
				return page, cmp.Or(err, expect(page.Text, fmt.Sprint(matches, " ")))
			}},
		{name: "search, two words that never meet", ours: asking("/find coffee rent", "Nothing")},
		{name: "one account's year by category", charted: true, ours: asking(fmt.Sprint("/total Visa ", lastYear), "Groceries")},
		{name: "a year's total by text", ours: asking(fmt.Sprint("/total ", commonWord, " ", lastYear), "match")},
		{name: "a year by payee", charted: true, ours: asking(fmt.Sprint("/total by payee ", lastYear), "Spent")},
		{name: "a year's page", ours: asking(fmt.Sprint("/report ", lastYear), "Spent")},
		{name: "a year's largest entries", ours: asking(fmt.Sprint("/find largest ", lastYear), "#")},
		{name: "a category's year by week", charted: true, ours: asking(fmt.Sprint("/total groceries by week ", lastYear), "Spent")},
		{name: "message to card", ours: func(s speaker) (reply, error) {
			card, _, err := save(s, newRow().message())
			return card, err
		}},
		listAccounts,
		{name: "`/budgets`", charted: true, ours: asking("/budgets", "Groceries")},
		{name: "`/left`", ours: asking("/left", "€")},
		{name: "`/subscriptions`", ours: asking("/subscriptions", "month")},
		{name: "`/owed`", ours: asking("/owed", "Alex")},
		firstPage,
		{name: "a tag's total", charted: true, ours: asking(fmt.Sprint("/total #rome ", lastYear), "€")},
		{name: "`/pending`", ours: asking("/pending", "umbrella")},
		{name: "`/why`", ours: asking("/why 77", "#77")},
		{name: "`/networth`", charted: true, ours: asking("/networth", "Savings")},
		{name: "an edit, from its tap", ours: func(s speaker) (reply, error) {
			edits++
			_, receipt, err := save(s, fmt.Sprint("/edit 77 amount ", 1000+edits))
			return receipt, err
		}},
		{name: "a change to 1,000 entries, from its tap", ours: func(s speaker) (reply, error) {
			// The tag comes off again, so that every round does the same work.
			_, receipt, err := save(s, "/edit 1-1000 #review")
			if err == nil {
				_, _, err = save(s, "/edit 1-1000 untag review")
			}
			return receipt, cmp.Or(err, expect(receipt.Text, "changes"))
		}},
	}
}
