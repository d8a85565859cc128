package bank

import (
	"cmp"

	"tuppence/models"
	"tuppence/models/money"
)

// Pocket is a part of an account that has a balance of its own: a savings pot, or one of several currencies.
type Pocket struct {
	Name     string // The file's word for it. It is empty if only the currency sets it apart.
	Currency money.Currency
}

// PlacePockets decides which pocket is the account itself, and gives the others accounts of their own,
// named like "Savings (Main)". It sets Line.Pocket on their lines, and names the other side of each move
// between pockets. A currency gets an account only if money was exchanged into or out of it, or if the
// account exists already. Otherwise its lines stay in the account itself, as payments in a foreign currency.
func (s *Statement) PlacePockets(account models.Account, exists func(name string) bool) {
	if len(s.Pockets) == 0 {
		return
	}
	main := s.mainPocket(account, exists)
	moved := map[Pocket]bool{}
	for _, in := range s.Pockets {
		if in.To != nil {
			moved[in.Pocket], moved[*in.To] = true, true
		}
	}
	names := map[Pocket]string{main: ""}
	nameOf := func(p Pocket) string {
		name, known := names[p]
		if !known {
			name = p.accountName(account, main.Name)
			if p.Name == main.Name && !moved[p] && !exists(name) {
				name = ""
			}
			names[p] = name
		}
		return name
	}
	for i, in := range s.Pockets {
		l := &s.Lines[i]
		l.Pocket = nameOf(in.Pocket)
		if in.To != nil {
			l.Transfer.Account = cmp.Or(nameOf(*in.To), account.Name)
		}
	}
}

// LinePocket is the pocket that a line is in and, for a move, the one on its other side.
type LinePocket struct {
	Pocket
	To *Pocket
}

// mainPocket is the pocket that is spent from most often, among those that have no account of their own yet.
func (s *Statement) mainPocket(account models.Account, exists func(name string) bool) Pocket {
	const spendingWeight = 3
	use := map[string]int{}
	var names []string
	see := func(name string, weight int) {
		if _, seen := use[name]; !seen {
			names = append(names, name)
		}
		use[name] += weight
	}
	var currency money.Currency
	for i, in := range s.Pockets {
		switch {
		case in.To != nil:
			see(in.Name, 0)
			see(in.To.Name, 0)
		case s.Lines[i].Amount < 0:
			see(in.Name, spendingWeight)
		default:
			see(in.Name, 1)
		}
		if in.Currency != "" {
			currency = account.Currency
		}
	}
	main, most := Pocket{Currency: currency}, -1
	for _, name := range names {
		taken := name != "" && exists(Pocket{Name: name}.accountName(account, ""))
		if !taken && use[name] > most {
			main.Name, most = name, use[name]
		}
	}
	return main
}

func (p Pocket) accountName(account models.Account, mainName string) string {
	name := p.Name
	if name == mainName {
		name = ""
	}
	if p.Currency != "" && p.Currency != account.Currency {
		name += " " + string(p.Currency)
	}
	return models.OneLine(name + " (" + account.Name + ")")
}
