package action

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/money"
)

// LinkFeed asks what one of a feed's accounts is: an account in the books, a new one, or none.
type LinkFeed struct {
	Key      string             `json:"key"`
	Name     string             `json:"name"`
	Currency money.Currency     `json:"currency"`
	Kind     models.AccountKind `json:"kind,omitempty"`
	// Balance is the bank's, and helps a person to tell two accounts apart.
	Balance *money.Amount `json:"balance,omitempty"`
	// Answer is an account's ID, addAccount or ignoreAccount.
	Answer string `json:"answer,omitempty"`
}

const addAccount, ignoreAccount = "add", "ignore"

// Choose implements Chooser.
func (a *LinkFeed) Choose(choice models.Choice) { a.Answer = choice.Value }

// Plan implements Action.
func (a *LinkFeed) Plan(p *plan.Planner) error {
	if err := p.Require(models.Adult); err != nil {
		return err
	}
	approveFeed(p)
	switch a.Answer {
	case "":
		a.ask(p)
		return nil
	case ignoreAccount:
		a.link(p, 0)
		return nil
	case addAccount:
		added := Account{AccountDetails: AccountDetails{Name: freeAccountName(p.House, a.Name), Kind: a.Kind, Currency: a.Currency}}
		if err := added.Plan(p); err != nil {
			return err
		}
		a.link(p, p.Accounts[0].After.ID)
		return nil
	}
	id, _ := strconv.ParseInt(a.Answer, 10, 64) // No account has the ID zero.
	account := models.Find(a.candidates(p.House), id)
	if account == nil {
		return models.Refuse("record_changed_since")
	}
	a.link(p, account.ID)
	return nil
}

// approveFeed lets any adult confirm a card that nobody asked for.
func approveFeed(p *plan.Planner) {
	if p.Origin == models.FromFeed {
		p.Approver = models.Adult
	}
}

func (a *LinkFeed) candidates(house *models.Household) []models.Account {
	return slices.DeleteFunc(models.Live(house.Accounts), func(account models.Account) bool {
		return account.Currency != a.Currency || account.Kind == models.Cash || account.IsHolding()
	})
}

func (a *LinkFeed) ask(p *plan.Planner) {
	p.Summary = []models.Message{models.NewMessage("feed.link.title", models.TextArg(a.Name), models.TextArg(a.Currency))}
	if a.Balance != nil {
		p.Note("feed.link.balance", models.AmountArg(*a.Balance))
	}
	p.Note("feed.link.ask")
	offer := func(label models.MessageArg, answer string) {
		p.Variants = append(p.Variants, p.Option(label, plan.FieldAccount, answer, 0))
	}
	candidates := a.candidates(p.House)
	for _, account := range candidates[:min(len(candidates), plan.MaxOptions-2)] {
		offer(models.MessageArg{Term: "feed.button.link", Names: [2]string{account.Name}}, plan.FormatID(account.ID))
	}
	offer(models.TermArg("feed.button.add"), addAccount)
	offer(models.TermArg("feed.button.ignore"), ignoreAccount)
}

// link also ends any other link to the account, since two feeds of one account would compete for its entries.
func (a *LinkFeed) link(p *plan.Planner, account models.AccountID) {
	link, decided := p.House.FeedLink(a.Key)
	if !decided {
		link.Record = models.NewRecord[int64](p.House.FeedLinks, a.Key)
	}
	for _, other := range models.Live(p.House.FeedLinks) {
		if account != 0 && other.AccountID == account && other.FeedKey != a.Key {
			other.AccountID = 0
			models.Put(&p.FeedLinks, &p.House.FeedLinks, other)
		}
	}
	link.FeedKey, link.Name, link.AccountID = a.Key, a.Name, account
	models.Put(&p.FeedLinks, &p.House.FeedLinks, link)
}

// freeAccountName fits a bank's name for an account to the books, and numbers it if it is taken.
func freeAccountName(house *models.Household, wanted string) string {
	const roomForNumber = 4
	wanted = models.Shorten(cmp.Or(wanted, string(models.Bank)), plan.MaxNameChars-roomForNumber)
	name := wanted
	for n := 2; len(models.Exactly(models.Live(house.Accounts), name)) > 0; n++ {
		name = fmt.Sprintf("%s %d", wanted, n)
	}
	return name
}

// ReverseFeed proposes to read the signs of a feed's lines, or of its balance, the other way round from now on.
type ReverseFeed struct {
	Key     string `json:"key"`
	Balance bool   `json:"balance,omitempty"`
}

// Plan implements Action.
func (a *ReverseFeed) Plan(p *plan.Planner) error {
	if err := p.Require(models.Adult); err != nil {
		return err
	}
	link, _ := p.House.FeedLink(a.Key)
	if link.AccountID == 0 {
		return models.Refuse("feed_not_linked")
	}
	sign := &link.BalanceSign
	if !a.Balance {
		sign = &link.LineSign
		p.Note("feed.signs.saved_stay")
	}
	if *sign == models.SignReversed {
		*sign = models.SignAsSent
	} else {
		*sign = models.SignReversed
	}
	models.Put(&p.FeedLinks, &p.House.FeedLinks, link)
	return nil
}
