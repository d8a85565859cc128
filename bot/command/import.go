package command

import (
	"errors"
	"strings"

	"tuppence/bank"
	"tuppence/bot/chat"
	"tuppence/bot/correct"
	"tuppence/bot/session"
	"tuppence/gate/action"
	"tuppence/gate/importer"
	"tuppence/models"
)

// importCommand answers /import, as a file's caption or alone.
func importCommand(t *session.Turn, _ string) (session.Step, error) {
	if !t.Carries(chat.Document) {
		return session.Say(t.View.Say("usage.import")), nil
	}
	return ImportFile(t, t.Event.Text)
}

// ImportFile puts the message's bank file on a card. Its caption may name the account.
func ImportFile(t *session.Turn, caption string) (session.Step, error) {
	t.Request.Origin, t.Request.Action = models.FromImport, "import"
	// The action checks this too. Here it saves the download.
	if !t.Member.Role.Covers(models.Adult) {
		return nil, models.Refuse("needs_adult")
	}
	a, err := readCaption(t.House, caption)
	if err != nil {
		return nil, err
	}
	a.File, err = t.Download(importer.MaxFileBytes, bank.TooBig, "file_not_fetched")
	if err != nil {
		return nil, err
	}
	step, err := offerFile(t, a)
	if refusal, ok := errors.AsType[*models.Refusal](err); ok && refusal.Reason == bank.PDFLocked {
		return askPassword(t, a)
	}
	return step, err
}

// offerFile offers a statement's lines or, for an invoice or a receipt, its one entry.
func offerFile(t *session.Turn, a *importer.Import) (session.Step, error) {
	named := a.Account
	step, err := correct.OfferOrRevise(t, session.Offer{Action: a})
	invoice, ok := errors.AsType[*bank.Invoice](err)
	if !ok {
		return step, err
	}
	draft := models.Draft{Kind: models.Expense, Details: models.Details{
		Amount: invoice.Total.Amount.String(), Currency: invoice.Total.Currency, Description: invoice.Seller,
		Account: t.House.Account(named).Name, Date: invoice.Day,
	}}
	if invoice.Refund {
		draft.Kind = models.Refund
	}
	t.Remark(models.NewMessage("pdf.from_invoice"))
	if invoice.Day == "" {
		t.Remark(models.NewMessage("pdf.invoice_undated"))
	}
	return correct.OfferOrRevise(t, session.Offer{Action: action.NewAdd(draft)})
}

// readCaption reads "/import Visa dmy". After the command a name must be an account's; in other words, it only may be.
func readCaption(house *models.Household, caption string) (*importer.Import, error) {
	word, rest := Cut(caption)
	commanded := strings.TrimPrefix(word, "/") == "import"
	if !commanded {
		rest = caption
	}
	a := &importer.Import{}
	var nameWords []string
	for word := range strings.FieldsSeq(rest) {
		if order := bank.DateOrder(strings.ToLower(word)); order == bank.DMY || order == bank.MDY {
			a.Answers.DateOrder = order
		} else {
			nameWords = append(nameWords, word)
		}
	}
	name, accounts := strings.Join(nameWords, " "), models.Live(house.Accounts)
	account, err := models.Pick(accounts, "account", name)
	if commanded && name != "" && err != nil {
		return nil, err
	}
	if commanded || len(models.Exactly(accounts, name)) > 0 {
		a.Account = account.ID
	}
	return a, nil
}
