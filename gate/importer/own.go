package importer

import (
	"cmp"
	"fmt"
	"slices"

	"tuppence/models/export/schema"
	"tuppence/models/money"

	"github.com/google/uuid"

	"tuppence/bank"
	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/report"
)

// planRows reads Tuppence's own export back. An entry keeps its ID, by which it is known again.
func (p *importer) planRows() error {
	ids := cmp.Or(p.file.ids, &report.IDs{})
	if err := p.Reader.ReadIDs(ids); err != nil {
		return fmt.Errorf("read the entries' IDs: %w", err)
	}
	p.Partial, p.Restored = p.file.Partial, p.file.restored
	added := map[uuid.UUID]models.Number{}
	numberOf := func(id uuid.UUID) models.Number { return cmp.Or(ids.Numbers[id], added[id]) }
	for i := range p.file.Rows {
		row := &p.file.Rows[i]
		listed := models.ImportedRow{Line: row.Line, Status: models.Known, Day: row.Day, Amount: row.Paid, Text: row.Description, Other: numberOf(row.ID)}
		if listed.Other == 0 {
			e, err := p.restore(row)
			if err != nil {
				return err
			}
			if listed.Other, err = p.importedAs(e); err != nil {
				return err
			} else if listed.Other == 0 {
				e.RefundOf, listed.Status, listed.Entry = numberOf(row.Purchase), models.Added, e
				p.Entries = append(p.Entries, models.Change[models.Entry]{After: e})
				added[row.ID] = ids.Last + models.Number(len(p.Entries))
			}
		}
		p.listing = append(p.listing, listed)
	}
	return nil
}

// importedAs finds the entry that already stands for one of a restored entry's bank lines, or else takes those lines.
func (p *importer) importedAs(e *models.Entry) (models.Number, error) {
	for _, line := range e.Bank {
		if other, err := p.index.TakenBy(p.Reader, line); other != 0 || err != nil {
			return other, err
		}
	}
	// A row that was copied in a spreadsheet is another payment, and not that line again.
	e.Bank = slices.DeleteFunc(e.Bank, func(line models.BankLine) bool { return !p.index.Claim(line) })
	return 0, nil
}

// restore makes the entry that a row describes, with any account, category, tag, member or debt that it needs.
func (p *importer) restore(row *bank.Own) (e *models.Entry, err error) {
	e = &models.Entry{
		ID: row.ID, Version: 1, Day: row.Day, Kind: row.Kind, Private: row.Private,
		Description: models.Shorten(row.Description, plan.MaxDescriptionChars), Paid: row.Paid,
	}
	e.Interest = row.Interest
	for _, step := range []func(*bank.Own, *models.Entry) error{
		p.restorePeople, p.restoreAccounts, p.restoreCategories, p.restoreDebt, p.restoreAmounts,
	} {
		if err := step(row, e); err != nil {
			return nil, err
		}
	}
	twoSided := e.Kind == models.Transfer || e.Kind == models.Repayment && e.Debt == 0
	wrongWay := e.Kind.Categorised() && (e.Kind == models.Expense) != (e.Paid.Minor < 0) || twoSided && e.Paid.Minor > 0
	if wrongWay || twoSided != (e.To != 0) || e.Kind == models.Loan && e.Debt == 0 || p.House.Validate(e) != nil {
		return nil, models.Refuse("file_bad_entry", models.NumberArg(row.Line))
	}
	return e, nil
}

func (p *importer) restorePeople(row *bank.Own, e *models.Entry) (err error) {
	if e.Member, err = p.memberNamed(row.Member); err != nil {
		return err
	}
	if e.Private && (!p.Direct || e.Member != p.Actor.ID && p.Actor.Role != models.Owner) {
		return models.Refuse("file_private", models.NumberArg(row.Line))
	}
	if row.Payer != "" {
		e.Payer, err = p.memberNamed(row.Payer)
	}
	for i := 0; i < len(row.Shares) && err == nil; i++ {
		e.Shares = append(e.Shares, models.Share{Minor: row.Shares[i].Minor})
		if friend := row.Shares[i].Debt; friend != nil {
			e.Shares[i].Debt, err = p.debtLike(friend, e)
		} else {
			e.Shares[i].Member, err = p.memberNamed(row.Shares[i].Name)
		}
	}
	return err
}

// memberNamed finds a member. An owner's import adds an unknown one, who has no login.
func (p *importer) memberNamed(text string) (models.MemberID, error) {
	name := fitName(text)
	if name == "" || name == p.Actor.Name {
		return p.Actor.ID, nil
	}
	if member, found := recall(p.House.Members, name); found {
		return member.ID, nil
	}
	if p.Actor.Role != models.Owner {
		return 0, models.Refuse("file_new_member", models.TextArg(name))
	} else if len(p.House.Members) >= plan.MaxMembers {
		return 0, plan.TooMany("members", plan.MaxMembers)
	}
	member := models.Member{
		Record: models.NewRecord[models.MemberID](p.House.Members, name), Name: name, Role: models.Adult, Suspended: true, Joined: len(p.House.Members) + 1,
	}
	models.Put(&p.Members, &p.House.Members, member)
	return member.ID, nil
}

func (p *importer) restoreAccounts(row *bank.Own, e *models.Entry) (err error) {
	find := func(side bank.Side) (models.AccountID, error) {
		account, err := p.accountNamed(side.Name, side.Amount.Currency, side.Kind)
		if err != nil {
			return 0, err
		} else if cmp.Or(side.Amount.Currency, account.Currency) != account.Currency {
			return 0, models.Refuse("account_currency", models.TextArg(account.Name), models.TextArg(account.Currency))
		}
		p.restoreRate(account.ID, row.YearlyRate)
		return account.ID, nil
	}
	e.Account, err = find(row.Account)
	if err == nil && row.To.Name != "" {
		e.To, err = find(row.To)
	}
	for _, line := range row.Bank {
		account := e.Account
		if line.To {
			account = e.To
		}
		e.Bank = append(e.Bank, models.BankLine{Account: account, Day: line.Day, Key: line.Key, App: line.App})
	}
	for _, s := range row.Sources {
		source := models.Source{Kind: s.Kind, Account: e.Account, Day: s.Day, Amount: s.Amount, Text: models.Shorten(models.OneLine(s.Text), plan.MaxDescriptionChars)}
		if s.To {
			source.Account = e.To
		}
		_, isDay := models.ParseDay(string(s.Day))
		_, isCurrency := money.ParseCurrency(string(s.Amount.Currency))
		if !isDay || !isCurrency || s.Amount.Abs().Minor > money.MaxMinor || !slices.Contains(models.SourcesByAmount, s.Kind) {
			return cmp.Or(err, models.Refuse("file_bad_entry", models.NumberArg(row.Line)))
		}
		e.Sources = append(e.Sources, source)
	}
	return err
}

// restoreRate gives a loan account that the import adds the rate that it had.
func (p *importer) restoreRate(id models.AccountID, rate models.InterestRate) {
	if rate <= 0 || rate > models.MaxInterestRate || p.Reader.House.Account(id).ID != 0 {
		return
	}
	if account := p.House.Account(id); account.Kind == models.LoanAccount && account.YearlyRate == 0 {
		account.YearlyRate = rate
		models.Put(&p.Accounts, &p.House.Accounts, account)
	}
}

func (p *importer) restoreCategories(row *bank.Own, e *models.Entry) (err error) {
	if e.Tags, err = p.tagsNamed(row.Tags, e.Private); err != nil || !e.Kind.Categorised() && !e.CountsInSpending() {
		return err
	}
	for i, part := range row.Parts {
		e.Parts = append(e.Parts, models.Part{Minor: part.Minor})
		if e.Parts[i].Category, err = p.categoryFor(part.Name); err != nil {
			return err
		}
	}
	switch {
	case row.Category != "" && (!e.Private || row.Category != schema.MaskedCategory):
		e.Category, err = p.categoryFor(row.Category)
	case len(e.Parts) == 0:
		e.Category, err = p.GuessCategory("", e.Kind, "")
	}
	return err
}

func (p *importer) restoreDebt(row *bank.Own, e *models.Entry) (err error) {
	if row.Debt == nil || e.Kind != models.Loan && e.Kind != models.Repayment {
		return nil
	}
	e.Debt, err = p.debtLike(row.Debt, e)
	return err
}

// debtLike finds or makes the debt that an entry's row describes.
func (p *importer) debtLike(listed *schema.Debt, e *models.Entry) (models.DebtID, error) {
	person, err := plan.CleanName(listed.Person)
	if err == nil && listed.Due != "" {
		err = plan.CheckDay(listed.Due)
	}
	debt := models.Debt{Person: person, Borrowed: listed.Borrowed, Currency: e.Paid.Currency, MemberID: e.Member, Due: listed.Due}
	if listed.WrittenOff {
		debt = p.writtenOffDebtLike(debt)
	} else {
		debt = p.DebtLike(debt)
	}
	models.Put(&p.Debts, &p.House.Debts, debt)
	return debt.ID, err
}

// writtenOffDebtLike finds or makes a written-off debt, and leaves alone any that the same person still owes.
func (p *importer) writtenOffDebtLike(debt models.Debt) models.Debt {
	for _, known := range p.House.Debts {
		alike := known.Person == debt.Person && known.Borrowed == debt.Borrowed && known.Currency == debt.Currency
		if known.Retired && alike {
			return known
		}
	}
	debt.Record = models.NewRecord[models.DebtID](p.House.Debts, debt.Person+string(debt.Currency))
	debt.Retired = true
	return debt
}

// restoreAmounts keeps the frozen amounts and rates. Only books in another currency need a conversion.
func (p *importer) restoreAmounts(row *bank.Own, e *models.Entry) error {
	e.Charged, e.Received, e.Worth, e.Rates = row.Account.Amount, row.To.Amount, row.Worth, row.Rates
	if e.Paid.Minor == 0 {
		e.Charged, e.Worth, e.Rates = money.Amount{Currency: p.House.CurrencyOf(e.Account)}, p.House.Base(0), nil
		return nil
	}
	if e.Worth.Currency == p.House.Currency && e.Charged.Minor != 0 {
		return nil
	}
	return p.convert(e, row.Line, e.Charged, e.Received, e.Worth)
}
