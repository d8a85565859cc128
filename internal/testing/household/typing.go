package household

import (
	"fmt"
	"strings"

	"tuppence/models"
)

// messageText is what a person sends about a payment on a given day.
func (c *Country) messageText(p *Payment, today models.Day) string {
	m := p.Message
	var lines []string
	for _, item := range m.Items {
		line := c.entryText(p.Kind, item, m.Account, p.To)
		switch today.Since(m.Day) {
		case 0:
		case 1:
			line += " " + c.Typing.Yesterday
		default:
			line += " " + string(m.Day)
		}
		if m.Private {
			line += " " + c.Typing.Private
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

func (c *Country) ruleText(r *Rule) string {
	return fmt.Sprintf("/recurring add %s monthly from %s until %s", c.entryText(r.Kind, r.Item, r.Account, r.To), r.First, LastDay)
}

// entryText leaves the bank account unnamed, since it is everybody's default.
func (c *Country) entryText(kind models.Kind, item Item, account, to Account) string {
	template := "{words} {amount}"
	switch kind {
	case models.Income:
		template = "+{amount} {words}"
	case models.Refund:
		template = c.Typing.Refund
	case models.Transfer:
		template = c.Typing.Transfer
	}
	if kind != models.Transfer && account != Bank {
		template += " " + strings.ToLower(c.Accounts[account])
	}
	amount := strings.TrimSuffix(figure(item.Minor), ".00")
	if c.DecimalComma {
		amount = strings.Replace(amount, ".", ",", 1)
	}
	return strings.NewReplacer("{words}", item.Words, "{amount}", amount, "{from}", c.Accounts[account], "{to}", c.Accounts[to]).Replace(template)
}
