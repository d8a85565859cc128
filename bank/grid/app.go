package grid

import (
	"cmp"
	"slices"
	"strings"

	"tuppence/bank"
	"tuppence/bank/internal/field"
	"tuppence/bank/internal/scan"
)

// app is another program's export, known by its documented columns.
type app struct {
	format  bank.Format
	needs   []string // The headings that tell it apart.
	date    string
	amounts []string
	mark    bank.Decimal // Empty if the app writes numbers as its user likes.
	// read fills in a line, or says why the row is skipped.
	read func(*record, *bank.Line) bank.Why
	// finish runs once every line is read.
	finish func(*bank.Statement)
}

func appFor(header Row) (app, bool) {
	names := headings(header)
	for _, a := range []app{
		{bank.Firefly, []string{"journal_id", "type", "source_name", "source_type", "destination_name", "destination_type"},
			"date", []string{"amount", "foreign_amount"}, bank.Point, readFirefly, nil},
		{bank.EzBookkeeping, []string{"type", "sub category", "account", "account2", "account2 amount"},
			"time", []string{"amount", "account2 amount"}, bank.Point, readEzBookkeeping, nil},
		{bank.YNAB, []string{"account", "flag", "payee", "memo", "inflow"},
			"date", []string{"outflow", "inflow"}, "", readYNAB, func(s *bank.Statement) { s.JoinTransfers() }},
		{bank.Actual, []string{"account", "payee", "notes", "category", "cleared"},
			"date", []string{"amount", "split_amount"}, bank.Point, readActual, finishActual},
	} {
		if hasAll(names, a.needs...) && hasAll(names, a.date, a.amounts[0]) {
			return a, true
		}
	}
	return app{}, false
}

func readApp(t Table, a app, header Row, opts bank.Options) (*bank.Statement, error) {
	s := &bank.Statement{Format: a.format, Layout: string(a.format)}
	all, err := readRecords(s, t, header, headings(header), a.date, opts)
	if err != nil {
		return nil, err
	}
	var seen field.Decimals
	for r := range all.each {
		for _, heading := range a.amounts {
			if n, ok := field.ParseNumber(r.text(heading)); ok {
				seen.See(n, r.Line, r.text(heading))
			}
		}
	}
	if all.mark, err = seen.Mark("", cmp.Or(a.mark, opts.Decimal)); err != nil {
		return nil, err
	}
	s.Lines = make([]bank.Line, 0, all.count)
	var l bank.Line
	for r := range all.each {
		l = bank.Line{Number: r.Line, Day: r.day(a.date)}
		if r.text(a.amounts[0]) == "" && r.text(a.amounts[1]) == "" {
			r.refuse(bank.BadAmount, a.amounts[0])
		}
		if why := a.read(r, &l); r.err != nil {
			return nil, r.err
		} else if why != "" {
			s.Skip(l.Number, why)
		} else {
			s.Add(l)
		}
	}
	if a.finish != nil {
		a.finish(s)
	}
	return s, nil
}

// readFirefly goes by the kinds of account, as the amount's sign differs between versions.
func readFirefly(r *record, l *bank.Line) bank.Why {
	isOwn := func(heading string) bool {
		return slices.Contains([]string{"asset account", "default account", "loan", "debt", "mortgage"}, strings.ToLower(r.text(heading)))
	}
	paid, foreign := r.sum("amount", "currency_code"), r.sum("foreign_amount", "foreign_currency_code")
	source, destination := r.text("source_name"), r.text("destination_name")
	l.ID, l.Currency, l.Description = r.text("journal_id"), paid.Currency, r.text("description")
	l.Category, l.Tags = r.text("category"), scan.SplitTags(r.text("tags"), ",")
	l.Opening = strings.EqualFold(r.text("type"), "opening balance")
	switch from, to := isOwn("source_type"), isOwn("destination_type"); {
	case from && to:
		if foreign.Amount == 0 {
			foreign = paid
		}
		l.Account, l.Amount = source, -paid.Amount.Abs()
		l.Transfer = &bank.Transfer{Account: destination, Sum: bank.Sum{Amount: foreign.Amount.Abs(), Currency: foreign.Currency}}
		return ""
	case from:
		l.Account, l.Amount, l.Payee = source, -paid.Amount.Abs(), destination
	case to:
		l.Account, l.Amount, l.Payee = destination, paid.Amount.Abs(), source
	default:
		r.refuse(bank.NoDirection, "amount")
	}
	l.SetOriginal(foreign.Amount, foreign.Currency)
	return ""
}

func readEzBookkeeping(r *record, l *bank.Line) bank.Why {
	paid := r.sum("amount", "account currency")
	l.Amount, l.Currency, l.Account = paid.Amount, paid.Currency, r.text("account")
	l.Description, l.Tags = cmp.Or(r.text("description"), r.text("comment")), scan.SplitTags(r.text("tags"), ";")
	l.Category = cmp.Or(r.text("sub category"), r.text("category"))
	switch strings.ToLower(r.text("type")) {
	case "income":
	case "expense":
		l.Amount = -l.Amount
	case "balance modification":
		l.Opening = true
	case "transfer":
		l.Amount, l.Category = -l.Amount, ""
		l.Transfer = &bank.Transfer{Account: r.text("account2"), Sum: cmp.Or(r.sum("account2 amount", "account2 currency"), paid)}
	default:
		r.refuse(bank.NoDirection, "type")
	}
	return ""
}

func readYNAB(r *record, l *bank.Line) bank.Why {
	out, in := r.sum("outflow", ""), r.sum("inflow", "")
	l.Amount, l.Currency, l.Account = in.Amount-out.Amount, cmp.Or(out.Currency, in.Currency), r.text("account")
	payee, memo := r.text("payee"), afterLabel(afterLabel(r.text("memo"), "Split ("), "(Split ")
	l.Description, l.Opening = scan.Describe(payee, memo), payee == "Starting Balance"
	// Income waits in a category of YNAB's own until it is budgeted.
	if group := cmp.Or(r.text("category group"), r.text("master category")); group != "Inflow" && group != "Income" {
		l.Category = cmp.Or(r.text("sub category"), r.text("category"))
	}
	if _, other, ok := strings.Cut(payee, "Transfer : "); ok {
		payee = ""
		l.Description, l.Transfer = memo, &bank.Transfer{Account: other, Sum: bank.Sum{Amount: -l.Amount, Currency: l.Currency}}
	}
	l.Payee = payee
	return ""
}

// afterLabel drops a split's numbering, which ends at a bracket.
func afterLabel(note, start string) string {
	if _, rest, ok := strings.Cut(note, ")"); ok && strings.HasPrefix(note, start) {
		return strings.TrimSpace(rest)
	}
	return note
}

func readActual(r *record, l *bank.Line) bank.Why {
	paid := r.sum("amount", "")
	if paid.Amount == 0 && r.sum("split_amount", "").Amount != 0 {
		return bank.SplitParent
	}
	payee, notes := r.text("payee"), afterLabel(r.text("notes"), "(SPLIT ")
	l.Amount, l.Account, l.Category = paid.Amount, r.text("account"), r.text("category")
	l.Description, l.Payee = scan.Describe(payee, notes), payee
	if l.Opening = payee == "Starting Balance" || l.Category == "Starting Balances"; l.Opening {
		l.Category = ""
	}
	for word := range strings.FieldsSeq(notes) {
		if strings.HasPrefix(word, "#") {
			l.Tags = append(l.Tags, scan.SplitTags(word, "")...)
		}
	}
	if payee != "" && payee != l.Account {
		l.Transfer = &bank.Transfer{Account: payee, Sum: bank.Sum{Amount: -l.Amount}}
	}
	return ""
}

// finishActual keeps the transfers that have both rows: the export writes an account just as it does a payee.
func finishActual(s *bank.Statement) {
	accounts := map[string]bool{}
	for i := range s.Lines {
		accounts[s.Lines[i].Account] = true
	}
	for i := range s.Lines {
		if l := &s.Lines[i]; l.Transfer != nil && !accounts[l.Transfer.Account] {
			l.Transfer = nil
		}
	}
	joined := s.JoinTransfers()
	for i := range s.Lines {
		if l := &s.Lines[i]; !joined[l.Number] {
			l.Transfer = nil
		}
	}
}
