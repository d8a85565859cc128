package household

import (
	"slices"
	"testing"

	"github.com/shopspring/decimal"

	"tuppence/models"
)

// lineEntry is a bank's line as the review lists it.
func lineEntry(y *Year, line *Line) Entry {
	return Entry{Date: line.Day, Description: line.Text, Account: y.Country.Accounts[line.Account], Amount: decimal.New(line.Minor, -2)}
}

// rightEntry has the bank's amount, and the person's words and date where there are any.
func rightEntry(y *Year, p *Payment) Entry {
	e := Entry{Kind: p.Kind, Account: y.Country.Accounts[p.Account], ToAccount: y.Country.Accounts[p.To], Amount: decimal.New(p.Change(p.Account), -2)}
	switch {
	case p.Message != nil:
		e.Date, e.Description = p.Message.Day, p.Message.Items[0].Words
	case p.Rule != nil:
		e.Date, e.Description = p.Due, p.Rule.Words
	default:
		e.Date, e.Description = p.Lines[0].Day, p.Lines[0].Text
	}
	return e
}

// booksWithout is right about every payment but those, which it leaves out.
func booksWithout(y *Year, left ...*Payment) []Entry {
	var books []Entry
	for _, p := range y.Payments {
		if !slices.Contains(left, p) {
			books = append(books, rightEntry(y, p))
		}
	}
	return books
}

func TestRightBooksHaveNoMistakes(t *testing.T) {
	eachYear(t, 3, func(t *testing.T, y *Year) {
		if score := y.Score(booksWithout(y), nil, nil); len(score.Mistakes)+len(score.Asked) > 0 {
			t.Errorf("%v\n%v", score, score.Mistakes)
		}
	})
}

func TestTheTruthKnowsEveryLine(t *testing.T) {
	eachYear(t, 1, func(t *testing.T, y *Year) {
		for i, p := range y.Payments {
			other := y.Payments[(i+1)%len(y.Payments)]
			for _, line := range p.Lines {
				if !y.Same(lineEntry(y, line), rightEntry(y, p)) {
					t.Errorf("a line is not the same as its own %v", p)
				}
				if other.Payee != p.Payee && y.Same(lineEntry(y, line), rightEntry(y, other)) {
					t.Errorf("a line of %v\nis the same as %v", p, other)
				}
			}
		}
	})
}

func TestDamagedBooksAreCaught(t *testing.T) {
	y := Generate(Countries()[0], 1)
	with := func(trait Trait) *Payment {
		return y.Payments[slices.IndexFunc(y.Payments, func(p *Payment) bool { return slices.Contains(p.Traits, trait) && len(p.Lines) > 0 })]
	}
	imported := func(line *Line, kind models.Kind) Entry {
		e := lineEntry(y, line)
		e.Kind = kind
		return e
	}
	asTyped := func(p *Payment) (entries []Entry) {
		for _, item := range p.Message.Items {
			entries = append(entries, Entry{Date: p.Message.Day, Kind: p.Kind, Description: item.Words,
				Account: y.Country.Accounts[p.Message.Account], Amount: decimal.New(-item.Minor, -2)})
		}
		return entries
	}
	tipped, twin, basket, bill, refund, unnamed := with(Tipped), with(Twin), with(TwoEntries), with(CardPayment), with(Return), with(WrongAccount)
	onWrongAccount := rightEntry(y, unnamed)
	onWrongAccount.Account = y.Country.Accounts[Bank]
	tippedLine := imported(tipped.Lines[0], models.Expense)
	stray := Entry{Date: "2027-06-01", Kind: models.Expense, Description: "zeppelin", Account: "Checking", Amount: decimal.New(-987654, -2)}

	for _, c := range []struct {
		name             string
		payment          *Payment
		entries, waiting []Entry
		want             Fault
	}{
		{name: "a twin is dropped", payment: twin, want: Missing},
		{name: "the tip is lost", payment: tipped, entries: asTyped(tipped), want: WrongAmount},
		{name: "typed and imported", payment: tipped, entries: append(asTyped(tipped), tippedLine), want: Doubled},
		{name: "a basket in two parts", payment: basket, entries: asTyped(basket)},
		{name: "half of a basket", payment: basket, entries: asTyped(basket)[:1], want: WrongAmount},
		{name: "half of a basket and its line", payment: basket, entries: append(asTyped(basket)[:1], imported(basket.Lines[0], models.Expense)), want: Doubled},
		{name: "a refund as income", payment: refund, entries: []Entry{imported(refund.Lines[0], models.Income)}, want: WrongKind},
		{name: "a transfer in halves", payment: bill, entries: []Entry{imported(bill.Lines[0], models.Expense), imported(bill.Lines[1], models.Income)}, want: WrongKind},
		{name: "a transfer and one half", payment: bill, entries: []Entry{rightEntry(y, bill), imported(bill.Lines[1], models.Income)}, want: Doubled},
		{name: "the default account", payment: unnamed, entries: []Entry{onWrongAccount}, want: InWrongAccount},
		{name: "an invented entry", entries: []Entry{stray}, want: Stray},
		{name: "a line waits", payment: tipped, entries: asTyped(tipped), waiting: []Entry{tippedLine}},
		{name: "a line waits and is counted", payment: tipped, entries: append(asTyped(tipped), tippedLine), waiting: []Entry{tippedLine}, want: Doubled},
	} {
		t.Run(c.name, func(t *testing.T) {
			score := y.Score(append(booksWithout(y, c.payment), c.entries...), c.waiting, nil)
			var got Fault
			for _, m := range score.Mistakes {
				got += m.Fault
			}
			if got != c.want || len(score.Asked) != len(c.waiting) {
				t.Errorf("want %q, got %v\n%v", c.want, score, score.Mistakes)
			}
		})
	}

	// Every balance is right here, but one shop's payment is counted in place of another's.
	t.Run("an entry swallows a stranger's line", func(t *testing.T) {
		gift := with(Private)
		stranger := y.Payments[slices.IndexFunc(y.Payments, func(p *Payment) bool {
			return p != gift && p.Minor == gift.Minor && slices.Contains(p.Traits, EqualAmount)
		})]
		score := y.Score(append(booksWithout(y, stranger), imported(gift.Lines[0], models.Expense)), nil, nil)
		if score.Count(Doubled) != 1 || score.Count(Missing) != 1 {
			t.Error(score)
		}
	})
}
