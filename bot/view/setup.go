package view

import (
	"strconv"

	"tuppence/bot/chat"
	"tuppence/models"
)

// UsualAccounts are the kinds of account that /setup offers.
var UsualAccounts = []models.AccountKind{models.Bank, models.Savings, models.Card, models.Cash}

// NoBalance is the answer of the button that adds an account without its balance.
const NoBalance = "later"

// SetupButtons are the steps that a new household is offered.
func (v View) SetupButtons() []Control {
	return []Control{
		CommandButton(v.Word("button.setup.accounts"), "setup", "accounts"),
		CommandButton(v.Word("button.setup.payday"), "setup", "payday"),
		CommandButton(v.Word("button.setup.partner"), "setup", "partner"),
	}
}

// UsualAccount is the household's first account of a kind or, with no ID, the one that /setup would add.
func (v View) UsualAccount(kind models.AccountKind) models.Account {
	first := oldestOfKind(models.Live(v.House.Accounts), kind)
	if first.ID == 0 {
		return models.Account{Name: v.Word("setup.name." + string(kind)), Kind: kind}
	}
	return first
}

// SetupAccounts offers the usual accounts.
func (v View) SetupAccounts() Page {
	page := Say(v.Say("setup.accounts").Bold(), v.Say("setup.accounts.how"))
	var buttons []Control
	for _, kind := range UsualAccounts {
		account, label := v.UsualAccount(kind), "button.setup.balance"
		if account.ID == 0 {
			label = "button.setup.add"
		}
		buttons = append(buttons, PageButton(v.label(label, account.Name), "setup", "accounts "+string(kind), "next"))
	}
	page.AddControls(2, buttons...)
	page.AddControls(1, PageButton(v.Word("button.setup.next"), "setup", "payday", "next"))
	return page
}

// SetupBalance asks for an account's balance.
func (v View) SetupBalance(account models.Account) Page {
	question := "setup.balance"
	if account.Kind == models.Card {
		question = "setup.owed"
	}
	page := Say(v.Say(question, chat.Quote(account.Name)))
	if account.ID == 0 {
		page.AddControls(1, PageButton(v.Word("button.setup.no_balance"), "setup", "accounts "+string(account.Kind)+" "+NoBalance, "next"))
	}
	page.AddControls(1, PageButton(v.Word("button.setup.skip"), "setup", "accounts", "next"))
	return page
}

// SetupPayday asks on which day the household's month starts.
func (v View) SetupPayday() Page {
	page := Say(v.Say("setup.payday").Bold(), v.Say("setup.payday.how", chat.Text(strconv.Itoa(int(v.House.Payday)))))
	var buttons []Control
	for _, day := range []string{"15", "25", "28"} {
		buttons = append(buttons, PageButton(v.label("button.setup.day", day), "setup", "payday "+day, "next"))
	}
	page.AddControls(3, buttons...)
	page.AddControls(1, PageButton(v.Word("button.setup.skip"), "setup", "partner", "next"))
	return page
}

// SetupPartner says how a partner gets in, which depends on where the books are kept so far.
func (v View) SetupPartner() Page {
	home, how := v.House.Home(), "setup.partner.group"
	if platform, _ := home.ChatID.Split(); platform == models.Terminal {
		how = "setup.partner.terminal"
	} else if home.Direct {
		how = "setup.partner.direct"
	}
	return Say(v.Say("setup.partner").Bold(), v.Say(how), v.Say("setup.done"))
}
