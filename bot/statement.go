package bot

import (
	"errors"
	"strings"

	"tuppence/bank"
	"tuppence/bot/chat"
	"tuppence/bot/command"
	"tuppence/gate/importer"
	"tuppence/models"
)

// importCommand is the caption that sends a file to the books.
const importCommand = "import"

// statement puts a bank's file on a card. Its caption may name the account.
func (t *turn) statement(caption string) (step, error) {
	t.ask.Origin, t.ask.Action = models.FromImport, importCommand
	if !t.member.Role.Covers(models.Adult) {
		return nil, models.Refuse("needs_adult")
	}
	a, err := t.readCaption(caption)
	if err != nil {
		return nil, err
	}
	a.File, err = t.adapter(t.event.Chat).Download(t.ctx, *t.event.Attachment, importer.MaxFileBytes)
	if errors.Is(err, chat.ErrTooBig) {
		return nil, models.Refuse(bank.TooBig, models.NumberArg(importer.MaxFileBytes>>20))
	} else if err != nil {
		t.parts.Log.Warn("cannot fetch a file", "error", err)
		return nil, models.Refuse("file_not_fetched")
	}
	return t.propose(a)
}

// readCaption reads "/import Visa dmy". After the command a name must be an account's; in other words, it only may be.
func (t *turn) readCaption(caption string) (*importer.Import, error) {
	a, accounts := &importer.Import{}, models.Live(t.house.Accounts)
	word, rest := command.Cut(caption)
	commanded := strings.TrimPrefix(word, "/") == importCommand
	if !commanded {
		rest = caption
	}
	var name []string
	for word := range strings.FieldsSeq(rest) {
		if order := bank.DateOrder(strings.ToLower(word)); order == bank.DMY || order == bank.MDY {
			a.Answers.DateOrder = order
		} else {
			name = append(name, word)
		}
	}
	account, err := models.Pick(accounts, "account", strings.Join(name, " "))
	if len(name) > 0 && commanded && err != nil {
		return nil, err
	} else if commanded || len(models.Exactly(accounts, strings.Join(name, " "))) > 0 {
		a.Account = account.ID
	}
	return a, nil
}
