package command

import (
	"slices"
	"strconv"
	"strings"

	"tuppence/bot/session"
	"tuppence/bot/view"
	"tuppence/gate"
	"tuppence/gate/action"
	"tuppence/models"
)

// The remarks that mark a card as a step of /setup, so that the next step can follow its receipt.
const (
	accountsRemark = "setup.step.accounts"
	paydayRemark   = "setup.step.payday"
)

// setup answers /setup. It offers the usual accounts, the payday and inviting a partner, each of which can be skipped.
func setup(t *session.Turn, args string) (session.Step, error) {
	c := newCall(t, args, "")
	step, rest := Cut(args)
	switch {
	case step == "":
		page := view.Say(t.View.Say("setup.offer"))
		page.AddControls(1, t.View.SetupButtons()...)
		return session.Show(page), nil
	case step == "accounts" && rest == "":
		return session.Steps(t.StopAwaiting(), session.Show(t.View.SetupAccounts())), nil
	case step == "accounts":
		return setupAccount(t, c, rest)
	case step == "payday" && rest == "":
		return session.Steps(t.Await("setup", "payday"), session.Show(t.View.SetupPayday())), nil
	case step == "payday":
		day, err := strconv.Atoi(strings.TrimSuffix(rest, "."))
		if err != nil || day < 1 {
			return nil, models.Refuse("bad_payday", models.NumberArg(action.LastPayday))
		}
		t.Remark(models.NewMessage(paydayRemark))
		return t.Offer(session.Offer{Action: &action.Settings{Payday: models.Payday(day)}})
	case step == "partner" && rest == "":
		return session.Steps(t.StopAwaiting(), session.Show(t.View.SetupPartner())), nil
	}
	return nil, session.Usage("setup")
}

// setupAccount reads a kind of account and its balance. Without the balance, it asks for that.
func setupAccount(t *session.Turn, c *Call, args string) (session.Step, error) {
	word, balance := Cut(args)
	kind := models.AccountKind(word)
	if !slices.Contains(view.UsualAccounts, kind) {
		return nil, session.Usage("setup")
	}
	change, currency := &action.Account{}, t.House.Currency
	account := t.View.UsualAccount(kind)
	if account.ID == 0 {
		change.Name, change.Kind = account.Name, kind
	} else {
		change.ID, currency = account.ID, account.Currency
	}
	if balance == "" {
		return session.Steps(t.Await("setup", "accounts "+word), session.Show(t.View.SetupBalance(account))), nil
	}
	if balance != view.NoBalance {
		if err := c.accountBalance(change, balance, currency); err != nil {
			return nil, err
		}
	}
	// The question about a card asks what is owed on it.
	if kind == models.Card && change.Balance != "" {
		change.Balance = "-" + strings.TrimPrefix(change.Balance, "-")
	}
	t.Remark(models.NewMessage(accountsRemark))
	return t.Offer(session.Offer{Action: change})
}

// ContinueSetup shows the next step of /setup, if the saved card was one of its steps.
func ContinueSetup(out *session.Responder, saved gate.Card) error {
	for _, remark := range saved.Remarks {
		switch remark.Key {
		case accountsRemark:
			return out.Page(out.View.For(saved).SetupAccounts())
		case paydayRemark:
			return out.Page(out.View.For(saved).SetupPartner())
		}
	}
	return nil
}
