package importer

import (
	"cmp"

	"tuppence/gate/match"
	"tuppence/models"
	"tuppence/models/money"
)

// bankLine is a line of a file, or one that waits, while it is planned. Its status is empty until something is decided about it.
type bankLine struct {
	models.WaitingLine
	// source is nil for a line that an earlier file left waiting.
	source *ImportLine
	listed *models.ImportedRow

	// end is the account at the other end if the line is surely a transfer, and ends are those that it may be if not.
	end  models.AccountID
	ends []models.AccountID
	// payment is the line as the matcher sees it, and decision what the matcher made of it.
	payment  match.Payment
	decision match.Decision
	// twin is the line of another account that is the other half of this one's transfer.
	twin *bankLine
	// apart is what somebody has said that it is not.
	apart []models.PayeeName
}

func (l *bankLine) open() bool { return l.listed.Status == "" }

func (l *bankLine) waited() bool { return l.source == nil }

func (l *bankLine) sourceKind() models.SourceKind {
	switch {
	case l.App:
		return models.AppSource
	case l.Pending:
		return models.PendingSource
	}
	return models.StatementSource
}

func (l *bankLine) asSource() models.Source {
	source := models.Source{Kind: l.sourceKind(), Account: l.Account, Day: l.Day, Amount: l.Amount}
	if !l.App {
		source.Text = l.Text
	}
	return source
}

// entry is what the line would add if it were no transfer. It has no ID, and is not converted.
func (l *bankLine) entry(house *models.Household) *models.Entry {
	e := &models.Entry{Version: 1, Day: l.Day, Kind: l.Kind, Description: l.Text, Account: l.Account, Paid: l.Amount}
	e.Category, e.Tags, e.Bank, e.Apart = house.Category(l.Category).ID, l.Tags, []models.BankLine{l.BankLine}, l.apart
	if l.Amount.Currency == house.Account(l.Account).Currency {
		e.Charged = l.Amount
	}
	// An app documents its foreign amount. A bank's is inferred, which is enough to match by but not to record.
	if l.App {
		e.Paid = cmp.Or(l.Price, l.Amount)
	}
	if l.Kind == models.Adjustment {
		e.AsOf = models.StartOfDay
	}
	if l.Pending {
		e.Sources = []models.Source{l.asSource()}
	}
	return e
}

// asPayment is the line as the matcher sees it.
func (l *bankLine) asPayment(house *models.Household) match.Payment {
	payment := match.Sides(house, l.entry(house))[0]
	payment.Price, payment.Other = cmp.Or(l.Price, l.Amount), l.end
	payment.Lone = payment.Lone && l.Price == money.Amount{}
	if l.end != 0 {
		payment.Category = 0
	}
	return payment
}
