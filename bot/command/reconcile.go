package command

import (
	"cmp"
	"strings"

	"tuppence/bot/phrase"
	"tuppence/bot/view"
	"tuppence/gate/action"
	"tuppence/models"
)

// adjustPage is the bookmark on the button that closes a gap with an adjustment.
const adjustPage = "adjust "

func reconcile(c *Call) (Answer, error) {
	a, err := c.reconciling()
	if err != nil {
		return Answer{}, err
	}
	if day, ok := strings.CutPrefix(c.Page, adjustPage); ok {
		a.Day, a.Adjust = models.Day(day), true
		return propose(a, nil)
	}
	compared, err := a.Compare(c.Reader, c.View.Today)
	if err != nil || compared.Difference().Minor == 0 && a.Day > compared.Account.ReconciledTo {
		return propose(a, err)
	}
	page := c.View.Reconciliation(compared)
	if compared.Difference().Minor != 0 {
		page.AddControls(1, view.PageButton(c.View.Word("button.adjust"), c.Name, c.Args, adjustPage+string(a.Day)))
	}
	return c.report(page)
}

// reconciling reads an account, which may be left out if there is only one, a balance, and perhaps a date.
func (c *Call) reconciling() (*action.Reconcile, error) {
	if c.Args == "" {
		return nil, c.usage()
	}
	accounts := models.Live(c.house().Accounts)
	account, rest, err := leading(accounts, "account", c.Args)
	if first, _ := Cut(c.Args); err != nil && len(accounts) == 1 && hasDigit(first) {
		account, rest = accounts[0], c.Args
	} else if err != nil {
		return nil, err
	}
	words := strings.Fields(rest)
	for cut := 1; cut <= min(len(words), maxClauseWords); cut++ {
		day, dated, dayErr := c.View.Today, true, error(nil)
		if cut < len(words) {
			day, dated, dayErr = c.oneDay(strings.Join(words[cut:], " "), phrase.Past)
		}
		figure, named, ok, err := c.figure(strings.Join(words[:cut], " "), account.Currency)
		switch {
		case !ok || !dated:
			continue
		case named != "" && named != account.Currency:
			return nil, models.Refuse("account_currency", models.TextArg(account.Name), models.TextArg(account.Currency))
		}
		return &action.Reconcile{Account: account.ID, Balance: figure, Day: day}, cmp.Or(err, dayErr)
	}
	return nil, c.usage()
}
