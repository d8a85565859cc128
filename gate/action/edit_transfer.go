package action

import (
	"slices"

	"tuppence/gate/plan"
	"tuppence/models"
)

// The question whether another entry is the other half of a transfer, and its answers.
const (
	fieldOtherHalf = "other_half"
	sameMoney      = "same"
	otherMoney     = "different"
)

// change plans an entry's next version. Where that makes a transfer of it and the other account already
// holds the same money, it asks. If it is the same, the transfer replaces that entry and takes over its bank line.
func (a *Edit) change(p *plan.Planner, old *models.Entry, next models.Entry) error {
	becomesTransfer := old.Kind.Categorised() && next.Kind == models.Transfer && !next.Unconverted()
	if !becomesTransfer || a.OtherHalf == otherMoney {
		p.ChangeEntry(old, next)
		return nil
	}
	account := next.To
	if account == old.Account {
		account = next.Account
	}
	half, err := p.OtherHalf(&next, account)
	if err != nil {
		return err
	}
	if half == nil || half.Number == old.Number {
		p.ChangeEntry(old, next)
		return nil
	}
	if a.OtherHalf != sameMoney {
		a.askAboutHalf(p, half)
		p.ChangeEntry(old, next)
		return nil
	}
	if half.Charged.Minor != next.Moves(account) {
		// What the other bank booked takes the place of a conversion.
		item := a.Item
		item.Charged = append(slices.Clone(item.Charged), models.Stated{Amount: half.Charged.Abs().Figure(), Currency: half.Charged.Currency})
		if next, err = a.nextVersion(p, old, &item); err != nil {
			return err
		}
	}
	next.Sources = slices.Concat(next.AllSources(), half.AllSources())
	next.Bank = slices.Concat(next.Bank, half.Bank)
	next.Sources = slices.Concat(old.AllSources(), half.AllSources())
	p.ChangeEntry(old, next)
	removed := *half
	removed.Void = true
	p.ChangeEntry(half, removed)
	return nil
}

func (a *Edit) askAboutHalf(p *plan.Planner, half *models.Entry) {
	question := models.NewMessage("ask.other_half", models.NumberArg(half.Number), models.TextArg(p.House.Account(half.Account).Name),
		models.AmountArg(half.Charged.Abs()), models.DayArg(half.Day))
	if len(a.Targets) > 0 {
		question.Key = "ask.other_halves"
	}
	p.AskFor(question,
		p.Option(models.TermArg("button.same_money"), fieldOtherHalf, sameMoney, 0),
		p.Option(models.TermArg("button.other_money"), fieldOtherHalf, otherMoney, 0))
}
