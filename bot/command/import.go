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
	add := action.NewAdd(draft)
	add.Items[0].Source = models.ReceiptSource
	return correct.OfferOrRevise(t, session.Offer{Action: add})
}

// importCaption is what the caption of a bank file says, as in "/import Visa dmy".
type importCaption struct {
	commanded bool
	order     bank.DateOrder
	// name is all the other words.
	name string
}

func cutCaption(text string) importCaption {
	word, rest := Cut(text)
	c := importCaption{commanded: strings.TrimPrefix(word, "/") == "import"}
	if !c.commanded {
		rest = text
	}
	var nameWords []string
	for word := range strings.FieldsSeq(rest) {
		if order := bank.DateOrder(strings.ToLower(word)); order == bank.DMY || order == bank.MDY {
			c.order = order
		} else {
			nameWords = append(nameWords, word)
		}
	}
	c.name = strings.Join(nameWords, " ")
	return c
}

// account gives zero if the caption names none. After the command a name must be an account's; in other words, it only may be.
func (c importCaption) account(house *models.Household) (models.AccountID, error) {
	accounts := models.Live(house.Accounts)
	if !c.commanded && len(models.Exactly(accounts, c.name)) == 0 {
		return 0, nil
	}
	account, err := models.Pick(accounts, "account", c.name)
	if c.name == "" {
		err = nil
	}
	return account.ID, err
}

func readCaption(house *models.Household, text string) (*importer.Import, error) {
	c := cutCaption(text)
	account, err := c.account(house)
	if err != nil {
		return nil, err
	}
	return &importer.Import{Account: account, Answers: bank.Answers{DateOrder: c.order}}, nil
}

// CaptionWithoutPassword keeps only the words of a file's caption that an import uses, since any other may be the file's password.
// It leaves the caption of a file that is not sent to be imported.
func CaptionWithoutPassword(t *session.Turn) string {
	c, name := cutCaption(t.Event.Text), ""
	word, _ := Cut(t.Event.Text)
	commandName, slashed := strings.CutPrefix(word, "/")
	_, known := Named(commandName)
	if isOtherCommand := slashed && known && !c.commanded; isOtherCommand || !t.Addressed() {
		return t.Event.Text
	}
	if t.Member.Active() {
		account, err := c.account(t.House)
		name = t.House.Account(account).Name
		if err != nil {
			name = "…" // The import is still refused, and not made to another account.
		}
	}
	if c.commanded {
		name = "/import " + name
	}
	return strings.TrimSpace(name + " " + string(c.order))
}
