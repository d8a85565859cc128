package action

import (
	"fmt"
	"slices"

	"tuppence/gate/match"
	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/payee"
	"tuppence/models/report"
)

// Separate takes a join apart: what the bank said of an entry becomes an entry of its own. A transfer
// that only banks told of becomes what each of their lines would be alone.
type Separate struct {
	Number  models.Number `json:"number"`
	Version int           `json:"version"`
}

// Plan implements Action.
func (a *Separate) Plan(p *plan.Planner) error {
	if err := p.Require(models.Adult); err != nil {
		return err
	}
	old, err := p.EntryToChange(a.Number, &a.Version)
	if err != nil {
		return err
	}
	if old.Void {
		return models.Refuse("void", models.NumberArg(old.Number))
	}
	sources := old.AllSources()
	line, _ := models.BestSource(sources, models.SourcesByAmount)
	others := slices.DeleteFunc(slices.Clone(sources), func(s models.Source) bool { return s == line })
	isMistakenTransfer := len(others) == 0 && old.Kind == models.Transfer && line.Kind.FromBank()
	if len(others) == 0 && !isMistakenTransfer {
		return models.Refuse("nothing_to_separate", models.NumberArg(old.Number))
	}
	p.FromFile = true
	alone, err := entryOf(p, old, line)
	if err != nil {
		return err
	}
	if isMistakenTransfer {
		alone.ID, alone.Number, alone.Member = old.ID, old.Number, old.Member
		p.ChangeEntry(old, *alone)
		return nil
	}
	rest, err := without(p, old, line, others)
	if err != nil {
		return err
	}
	p.ChangeEntry(old, rest)
	if err := freeOtherParts(p, old, line, alone); err != nil {
		return err
	}
	alone.ID = p.NewEntryID()
	p.Entries = append(p.Entries, models.Change[models.Entry]{After: alone})
	return nil
}

// isLineOf reports whether a key of an entry is that of one of its sources.
func isLineOf(source models.Source) func(models.BankLine) bool {
	return func(l models.BankLine) bool {
		return l.Account == source.Account && l.Day == source.Day && l.App == (source.Kind == models.AppSource)
	}
}

// entryOf makes the entry that one source of a joined entry would be alone. It remembers that the two are not the same.
func entryOf(p *plan.Planner, joined *models.Entry, source models.Source) (e *models.Entry, err error) {
	e = &models.Entry{
		Version: 1, Day: source.Day, Kind: models.Expense, Description: source.Text, Member: p.Actor.ID, Account: source.Account, Paid: source.Amount,
	}
	if source.Amount.Minor > 0 {
		e.Kind = models.Income
	}
	if !source.Kind.FromBank() && !joined.Private {
		e.Description = joined.Description
	}
	e.Sources = []models.Source{source}
	e.Bank = slices.DeleteFunc(slices.Clone(joined.Bank), func(l models.BankLine) bool { return !isLineOf(source)(l) })
	pair := payee.PairOf(source.Text, joined, source.Account)
	if pair.Payee != "" && pair.Name != "" && !joined.Private {
		e.Apart = []models.PayeeName{pair}
	}
	// What this payee has taught may have come from the join itself.
	if e.Category, err = p.GuessCategory("", e.Kind, ""); err != nil {
		return nil, err
	}
	return e, p.ConvertStated(e)
}

// without gives a joined entry as its other sources tell it.
func without(p *plan.Planner, joined *models.Entry, line models.Source, others []models.Source) (models.Entry, error) {
	rest := *joined
	best, _ := models.BestSource(others, models.SourcesByAmount)
	onlyBanks := !slices.ContainsFunc(others, func(s models.Source) bool { return !s.Kind.FromBank() })
	if joined.Kind == models.Transfer && onlyBanks {
		half, err := entryOf(p, joined, best)
		if err != nil {
			return rest, err
		}
		rest = *half
		rest.ID, rest.Number, rest.Member, rest.Tags = joined.ID, joined.Number, joined.Member, joined.Tags
	}
	rest.Sources, rest.Bank = others, slices.DeleteFunc(slices.Clone(joined.Bank), isLineOf(line))
	err := retell(p, &rest)
	return rest, err
}

// retell gives an entry that has lost a source the amount and the account of the best one left.
func retell(p *plan.Planner, e *models.Entry) error {
	best, _ := models.BestSource(e.Sources, models.SourcesByAmount)
	if e.To != 0 || best.Amount == e.Paid && best.Account == e.Account && best.Amount == e.Charged {
		return nil
	}
	e.Account = best.Account
	plan.Reprice(e, best.Amount)
	return p.ConvertStated(e)
}

// freeOtherParts takes a line off the other entries that add up to it, and gives its key to the line's own entry.
func freeOtherParts(p *plan.Planner, joined *models.Entry, line models.Source, alone *models.Entry) error {
	if line.Amount == joined.AmountIn(line.Account) {
		return nil
	}
	near, err := p.Reader.Nearby(match.Around(models.Days{From: line.Day, To: line.Day}), report.Numbers{})
	if err != nil {
		return fmt.Errorf("read the other parts of #%d: %w", joined.Number, err)
	}
	for _, part := range near {
		if part.Void || part.Number == joined.Number || !slices.Contains(part.Sources, line) || part.AmountIn(line.Account) == line.Amount {
			continue
		}
		next := *part
		next.Sources = slices.DeleteFunc(slices.Clone(part.Sources), func(s models.Source) bool { return s == line })
		next.Bank = slices.DeleteFunc(slices.Clone(part.Bank), isLineOf(line))
		alone.Bank = append(alone.Bank, slices.DeleteFunc(slices.Clone(part.Bank), func(l models.BankLine) bool { return !isLineOf(line)(l) })...)
		p.ChangeJoined(part, next)
	}
	return nil
}
