package statement

import (
	"cmp"
	"slices"
	"strings"
)

// readFirefly goes by the kinds of account, as the amount's sign differs between versions.
func readFirefly(r *appRow, l *Line) Why {
	isOwn := func(heading string) bool {
		return slices.Contains([]string{"asset account", "default account", "loan", "debt", "mortgage"}, strings.ToLower(r.text(heading)))
	}
	paid, foreign := r.sum("amount", "currency_code"), r.sum("foreign_amount", "foreign_currency_code")
	source, destination := r.text("source_name"), r.text("destination_name")
	l.ID, l.Currency, l.Description = r.text("journal_id"), paid.Currency, r.text("description")
	l.Category, l.Tags = r.text("category"), splitTags(r.text("tags"), ",")
	l.Opening = strings.EqualFold(r.text("type"), "opening balance")
	switch from, to := isOwn("source_type"), isOwn("destination_type"); {
	case from && to:
		if foreign.Amount == 0 {
			foreign = paid
		}
		l.Account, l.Amount = source, -paid.Amount.abs()
		l.Transfer = &Transfer{destination, Sum{foreign.Amount.abs(), foreign.Currency}}
		return ""
	case from:
		l.Account, l.Amount = source, -paid.Amount.abs()
	case to:
		l.Account, l.Amount = destination, paid.Amount.abs()
	default:
		r.refuse(NoDirection, "amount")
	}
	l.setOriginal(foreign.Amount, foreign.Currency)
	return ""
}

func readEzBookkeeping(r *appRow, l *Line) Why {
	paid := r.sum("amount", "account currency")
	l.Amount, l.Currency, l.Account = paid.Amount, paid.Currency, r.text("account")
	l.Description, l.Tags = cmp.Or(r.text("description"), r.text("comment")), splitTags(r.text("tags"), ";")
	l.Category = cmp.Or(r.text("sub category"), r.text("category"))
	switch strings.ToLower(r.text("type")) {
	case "income":
	case "expense":
		l.Amount = -l.Amount
	case "balance modification":
		l.Opening = true
	case "transfer":
		l.Amount, l.Category = -l.Amount, ""
		l.Transfer = &Transfer{r.text("account2"), cmp.Or(r.sum("account2 amount", "account2 currency"), paid)}
	default:
		r.refuse(NoDirection, "type")
	}
	return ""
}

func readYNAB(r *appRow, l *Line) Why {
	out, in := r.sum("outflow", ""), r.sum("inflow", "")
	l.Amount, l.Currency, l.Account = in.Amount-out.Amount, cmp.Or(out.Currency, in.Currency), r.text("account")
	payee, memo := r.text("payee"), afterLabel(afterLabel(r.text("memo"), "Split ("), "(Split ")
	l.Description, l.Opening = describe(payee, memo), payee == "Starting Balance"
	// Income waits in a category of YNAB's own until it is budgeted.
	if group := cmp.Or(r.text("category group"), r.text("master category")); group != "Inflow" && group != "Income" {
		l.Category = cmp.Or(r.text("sub category"), r.text("category"))
	}
	if _, other, ok := strings.Cut(payee, "Transfer : "); ok {
		l.Description, l.Transfer = memo, &Transfer{other, Sum{-l.Amount, l.Currency}}
	}
	return ""
}

// afterLabel drops a split's numbering, which ends at a bracket.
func afterLabel(note, start string) string {
	if _, rest, ok := strings.Cut(note, ")"); ok && strings.HasPrefix(note, start) {
		return strings.TrimSpace(rest)
	}
	return note
}

func readActual(r *appRow, l *Line) Why {
	paid := r.sum("amount", "")
	if paid.Amount == 0 && r.sum("split_amount", "").Amount != 0 {
		return SplitParent
	}
	payee, notes := r.text("payee"), afterLabel(r.text("notes"), "(SPLIT ")
	l.Amount, l.Account, l.Category = paid.Amount, r.text("account"), r.text("category")
	l.Description = describe(payee, notes)
	if l.Opening = payee == "Starting Balance" || l.Category == "Starting Balances"; l.Opening {
		l.Category = ""
	}
	for word := range strings.FieldsSeq(notes) {
		if strings.HasPrefix(word, "#") {
			l.Tags = append(l.Tags, splitTags(word, "")...)
		}
	}
	if payee != "" && payee != l.Account {
		l.Transfer = &Transfer{payee, Sum{Amount: -l.Amount}}
	}
	return ""
}

// finishActual keeps the transfers that have both rows: the export writes an account just as it does a payee.
func finishActual(s *Statement) {
	accounts := map[string]bool{}
	for i := range s.Lines {
		accounts[s.Lines[i].Account] = true
	}
	for i := range s.Lines {
		if l := &s.Lines[i]; l.Transfer != nil && !accounts[l.Transfer.Account] {
			l.Transfer = nil
		}
	}
	joined := s.joinTransfers()
	for i := range s.Lines {
		if l := &s.Lines[i]; !joined[l.Number] {
			l.Transfer = nil
		}
	}
}
