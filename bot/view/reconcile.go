package view

import "tuppence/models/report"

// Reconciliation shows how an account stands against its bank.
func (v View) Reconciliation(c report.Reconciliation) Page {
	page := Say(v.Say("reconcile.title", v.Account(c.Account.ID), v.Date(c.Day)).Bold(), v.Say("reconcile.balances", v.Amount(c.Bank), v.Amount(c.Books)))
	gap := c.Difference()
	if gap.Minor == 0 {
		page.Add(v.Say("reconcile.agrees"), v.Say("reconcile.already", v.Account(c.Account.ID), v.Date(c.Account.ReconciledTo)))
		return page
	}
	page.Add(v.Say("reconcile.difference", v.Amount(gap)).Bold())
	page.Gap()
	if c.UnknownCount == 0 {
		page.Add(v.Say("reconcile.none_unknown"))
	} else {
		page.Add(v.Say("reconcile.unknown"))
	}
	for _, e := range c.Unknown {
		page.Add(v.Row(e))
	}
	more := c.UnknownCount - int64(len(c.Unknown))
	page.Add(when(more > 0, v.Count("reconcile.more", more)), when(c.UnknownMinor == -gap.Minor, v.Say("reconcile.explains")))
	page.Gap()
	page.Add(v.Say("reconcile.next"))
	return page
}
