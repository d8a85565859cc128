package importer

import (
	"cmp"
	"slices"

	"tuppence/bank"
	"tuppence/models"
	"tuppence/models/money"
)

// Tally is what becomes of a file's rows, or of a batch of them.
type Tally struct {
	New, Matched, Known, Unclear, Skipped int
	// Joined counts the matched lines that make a transfer.
	Joined int
	// Settled counts the lines of earlier files that waited, and no longer need to.
	Settled int
	// Account is the name of the one account that all the lines go to, if there is one.
	Account string
	Days    models.Days
	Flows   []Flow
}

// Flow is all the money that a file's lines move in one currency.
type Flow struct{ In, Out money.Amount }

func (p *importer) tally() (t Tally) {
	for _, row := range p.listing {
		switch row.Status {
		case models.Added:
			t.New++
		case models.Joined:
			t.Joined++
			t.Matched++
		case models.Matched:
			t.Matched++
		case models.Known, models.AlreadyWaiting:
			t.Known++
		case models.Unclear:
			t.Unclear++
		default:
			t.Skipped++
			continue
		}
		t.span(models.Days{From: row.Day, To: row.Day})
		t.flow(row.Amount)
	}
	if own := p.accounts[""]; own != nil && len(p.accounts) == 1 {
		t.Account = own.Name
	}
	t.Settled = len(p.Answered)
	return t
}

func (t *Tally) span(days models.Days) {
	if days.From != "" {
		t.Days = models.Days{From: min(cmp.Or(t.Days.From, days.From), days.From), To: max(t.Days.To, days.To)}
	}
}

func (t *Tally) flow(a money.Amount) {
	i := slices.IndexFunc(t.Flows, func(f Flow) bool { return f.In.Currency == a.Currency })
	if none := (money.Amount{Currency: a.Currency}); i < 0 {
		i, t.Flows = len(t.Flows), append(t.Flows, Flow{none, none})
	}
	t.Flows[i].In.Minor += max(a.Minor, 0)
	t.Flows[i].Out.Minor += max(-a.Minor, 0)
}

// Add counts in another batch of the same file.
func (t *Tally) Add(batch Tally) {
	t.New, t.Matched, t.Known = t.New+batch.New, t.Matched+batch.Matched, t.Known+batch.Known
	t.Unclear, t.Skipped, t.Joined = t.Unclear+batch.Unclear, t.Skipped+batch.Skipped, t.Joined+batch.Joined
	t.Account, t.Settled = batch.Account, t.Settled+batch.Settled
	t.span(batch.Days)
	for _, flow := range batch.Flows {
		t.flow(flow.In)
		t.flow(flow.Out.Neg())
	}
}

// maxFlows keeps a file of very many currencies from crowding out its card.
const maxFlows = 12

// Notes is the summary on a card.
func (t Tally) Notes() []models.Message {
	count := models.NumberArg[int]
	notes := []models.Message{models.NewMessage("import.title")}
	if from, to := models.DayArg(t.Days.From), models.DayArg(t.Days.To); t.Account != "" {
		notes[0] = models.NewMessage("import.into", from, to, models.TextArg(t.Account))
	} else if t.Days.From != "" {
		notes[0] = models.NewMessage("import.days", from, to)
	}
	notes = append(notes, models.NewMessage("import.counts", count(t.New), count(t.Matched), count(t.Known), count(t.Unclear)))
	for _, flow := range t.Flows[:min(len(t.Flows), maxFlows)] {
		notes = append(notes, models.NewMessage("import.flow", models.AmountArg(flow.In), models.AmountArg(flow.Out)))
	}
	for _, aside := range []struct {
		key   string
		count int
	}{{"import.joined", t.Joined}, {"import.skipped", t.Skipped}, {"import.settled", t.Settled}, {"import.unclear", t.Unclear}} {
		if aside.count > 0 {
			notes = append(notes, models.NewMessage(aside.key, count(aside.count)))
		}
	}
	return notes
}

// balanceRemarks says what the file's own balances show.
func balanceRemarks(file *bank.Statement, currency money.Currency, named bool) (notes []models.Message) {
	if file.Gap != 0 {
		notes = append(notes, models.NewMessage("import.gap", models.NumberArg(file.Gap)))
	} else if file.Unrelated {
		notes = append(notes, models.NewMessage("import.unrelated"))
	} else if file.Verified {
		notes = append(notes, models.NewMessage("import.verified"))
	}
	if len(file.Closing) == 1 && !named {
		if closing, err := file.Closing[0].Amount.In(cmp.Or(file.Closing[0].Currency, currency)); err == nil {
			notes = append(notes, models.NewMessage("import.closing", models.AmountArg(closing)))
		}
	}
	return notes
}
