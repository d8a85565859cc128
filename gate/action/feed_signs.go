package action

import (
	"cmp"
	"slices"

	"tuppence/bank"
	"tuppence/gate/plan"
	"tuppence/models"
)

const fieldLineSign, fieldBalanceSign = "line_sign", "balance_sign"

// Choose implements Chooser.
func (a *Feed) Choose(choice models.Choice) {
	switch choice.Field {
	case fieldLineSign:
		a.LineSign = models.FeedSign(choice.Value)
	case fieldBalanceSign:
		a.BalanceSign = models.FeedSign(choice.Value)
	}
}

// askAboutSigns asks a person when the bank's signs look reversed. It never reverses them unasked.
func (a *Feed) askAboutSigns(p *plan.Planner, link models.FeedLink, account models.Account) error {
	if link.LineSign == "" && len(a.Lines) > 0 {
		suspect, err := a.linesLookReversed(p, account)
		if err != nil {
			return err
		}
		if suspect {
			a.askAboutLine(p, account)
			return nil
		}
	}
	if link.BalanceSign != "" || a.Balance == nil || a.Balance.Amount == 0 {
		return nil
	}
	isDebt := account.Kind == models.Card || account.Kind == models.LoanAccount
	debtInCredit := isDebt && a.Balance.Amount > 0
	balance, err := a.Balance.Amount.Abs().In(account.Currency)
	if err == nil && (debtInCredit || a.Opposed || isReversed(link.LineSign)) {
		question := models.NewMessage("feed.signs.balance", models.AmountArg(balance))
		askSign(p, question, fieldBalanceSign, a.Balance.Amount, "feed.button.owed", "feed.button.held")
	}
	return nil
}

// askAboutLine asks about the latest line of the more common sign, which is usually a purchase.
func (a *Feed) askAboutLine(p *plan.Planner, account models.Account) {
	mostlyIn := 2*countIncoming(a.Lines) > len(a.Lines)
	lines := slices.DeleteFunc(slices.Clone(a.Lines), func(l bank.Line) bool { return (l.Amount > 0) != mostlyIn })
	line := slices.MaxFunc(lines, func(x, y bank.Line) int { return cmp.Compare(x.Day, y.Day) })
	amount, _ := line.Amount.Abs().In(cmp.Or(line.Currency, account.Currency)) // A feed keeps only the amounts that fit.
	text := models.Shorten(line.Description, plan.MaxDescriptionChars)
	question := models.NewMessage("feed.signs.line", models.TextArg(text), models.AmountArg(amount), models.DayArg(line.Day))
	askSign(p, question, fieldLineSign, line.Amount, "feed.button.out", "feed.button.in")
}

// askSign asks whether a figure is truly negative or positive. The answer says whether it was sent that way.
func askSign(p *plan.Planner, question models.Message, field string, sent bank.Figure, negativeLabel, positiveLabel string) {
	ifNegative, ifPositive := models.SignAsSent, models.SignReversed
	if sent > 0 {
		ifNegative, ifPositive = ifPositive, ifNegative
	}
	p.AskFor(question,
		p.Option(models.TermArg(negativeLabel), field, string(ifNegative), 0), p.Option(models.TermArg(positiveLabel), field, string(ifPositive), 0))
}

func countIncoming(lines []bank.Line) (count int) {
	for _, line := range lines {
		if line.Amount > 0 {
			count++
		}
	}
	return count
}

// linesLookReversed weighs what is known: how the balance moved, what people have typed, and that most of a household's payments go out.
func (a *Feed) linesLookReversed(p *plan.Planner, account models.Account) (bool, error) {
	if a.Opposed {
		return true, nil
	}
	typed, err := p.Reader.Unbooked(account.ID, a.Days.From)
	if err != nil {
		return false, err
	}
	amounts := map[int64]bool{}
	for _, e := range typed {
		amounts[e.Moves(account.ID)] = true
	}
	var alike, opposite int
	for _, line := range a.Lines {
		amount, err := line.Amount.In(account.Currency)
		switch {
		case err != nil:
		case amounts[amount.Minor]:
			alike++
		case amounts[-amount.Minor]:
			opposite++
		}
	}
	if account.ReconciledTo != "" {
		// The books have agreed with this bank before, so one refund is no reason to doubt it.
		return opposite > alike+1, nil
	}
	mostlyIn := account.IsSpending() && 2*countIncoming(a.Lines) > len(a.Lines)
	return opposite > alike || alike == 0 && mostlyIn, nil
}
