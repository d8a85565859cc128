package command

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"tuppence/gate/action"
	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/report"
)

func account(c *Call) (Answer, error) {
	verb, rest := cutVerb(c.Args)
	switch {
	case verb == "list":
		accounts, err := c.Reader.Accounts()
		if err != nil {
			return Answer{}, err
		}
		return c.showAccounts(accounts)
	case rest == "":
		return Answer{}, c.usage()
	case verb == "add":
		return propose(c.newAccount(rest))
	case verb == "default" && c.isOff(rest):
		return propose(&action.Account{Default: new(false)}, nil)
	case !slices.Contains([]string{"default", "rename", "retire", "set"}, verb):
		return Answer{}, c.usage()
	}
	target, rest, err := subject(c.house().AccountsFor(c.me()), "account", verb, rest)
	if err != nil {
		return Answer{}, err
	}
	change := &action.Account{ID: target.ID}
	switch verb {
	case "default":
		change.Default = new(true)
	case "rename":
		change.Name = after("to", rest)
	case "set":
		if left, err := c.accountOptions(change, strings.Fields(after("to", rest)), 0, target.Currency); err != nil {
			return Answer{}, err
		} else if len(left) > 0 || rest == "" {
			return Answer{}, c.usage()
		}
		change.Hint = c.Words.Hint(target.Name, models.Expense)
	default:
		change.Retire = true
	}
	return propose(change, nil)
}

func (c *Call) showAccounts(accounts []report.AccountBalance) (Answer, error) {
	loans, err := c.Reader.Loans(c.View.Today)
	if err != nil {
		return Answer{}, err
	}
	return c.report(c.View.Accounts(accounts, loans, c.me()))
}

func (c *Call) newAccount(text string) (*action.Account, error) {
	account := &action.Account{}
	name, err := c.accountOptions(account, strings.Fields(text), 1, c.house().Currency)
	account.Name = strings.Join(name, " ")
	account.Kind = cmp.Or(account.Kind, c.Words.AccountKind(account.Name))
	if account.Kind == "" && account.YearlyRate != "" {
		account.Kind = models.LoanAccount
	}
	account.Hint = c.Words.Hint(account.Name, models.Expense)
	return account, err
}

// accountOptions takes a balance, its day, a rate, a currency, a kind and an owner off the end
// of some words, in any order, and returns the rest: at least keep of them.
func (c *Call) accountOptions(a *action.Account, words []string, keep int, bare money.Currency) ([]string, error) {
	words, err := c.accountTerms(a, words, keep)
	if err != nil {
		return nil, err
	}
	balance := ""
	for ; len(words) > keep; words = words[:len(words)-1] {
		last := words[len(words)-1]
		word := models.Fold(last)
		currency, isCode := money.ParseCurrency(last)
		owners := models.Exactly(c.house().Members, last)
		_, _, isFigure, _ := c.figure(last, bare)
		switch {
		case isFigure && hasDigit(last) && (keep == 0 || !c.endsName(words, bare)), c.signsFigure(words[keep:], balance, bare):
			balance = strings.TrimSpace(last + " " + balance)
		// "Top" and "All" are codes too, so in a new name a code is all in one letter case.
		case isCode && a.Currency == "" && (keep == 0 || last == string(currency) || last == word):
			a.Currency = currency
		case word == "joint":
			a.Joint = true
		case word == "personal" || word == "mine":
			a.Owner = new(c.me().ID)
		case word == "shared":
			a.Owner = new(models.MemberID(0))
		case len(owners) == 1 && (keep == 0 || len(words) > keep+1 && strings.EqualFold(words[len(words)-2], "for")):
			a.Owner = new(owners[0].ID)
		case word == "for" && a.Owner != nil:
		// In a new name, "Gold Card" and "Credit card" are all name, and "Visa card" is a name and its kind.
		case c.kindCalled(last, keep > 0) != "" && a.Kind == "":
			a.Kind = c.kindCalled(last, keep > 0)
			if kind, isName := c.Words.KindInName(strings.Join(words, " "), a.Kind); isName && keep > 0 {
				a.Kind = kind
				return words, c.accountBalance(a, balance, bare)
			}
		default:
			return words, c.accountBalance(a, balance, bare)
		}
	}
	return words, c.accountBalance(a, balance, bare)
}

// endsName reports whether the last of some words is a whole number run into
// letters, as in "My 401k", with no currency in it or before it to make it money.
func (c *Call) endsName(words []string, bare money.Currency) bool {
	last := words[len(words)-1]
	letters := strings.TrimLeft(last, digits)
	_, own, _, _ := c.figure(last, bare)
	_, before, _, _ := c.figure(strings.Join(words[len(words)-2:], " "), bare)
	return letters != "" && !hasDigit(letters) && unicode.IsLetter([]rune(letters)[0]) && own == "" && before == ""
}

// signsFigure reports whether the last word is a sign that stands apart from its figure: "200 €", "€ 200", "- 200".
func (c *Call) signsFigure(words []string, following string, bare money.Currency) bool {
	last := words[len(words)-1]
	text := last + " " + following
	if following == "" && len(words) > 1 {
		text = words[len(words)-2] + " " + last
	}
	_, _, isFigure, _ := c.figure(text, bare)
	return len(models.Words(last)) == 0 && hasDigit(text) && (isFigure || last == "-")
}

func (c *Call) accountBalance(a *action.Account, text string, bare money.Currency) error {
	if text == "" {
		return nil
	}
	figure, named, ok, err := c.figure(text, cmp.Or(a.Currency, bare))
	if !ok {
		return models.Refuse("bad_amount", models.TextArg(text))
	}
	if named != "" && a.Currency != "" && named != a.Currency {
		return models.Refuse("two_currencies", models.TextArg(string(a.Currency)+" "+text), models.TextArg(a.Currency))
	}
	a.Balance, a.Currency = figure, cmp.Or(a.Currency, named)
	return err
}
