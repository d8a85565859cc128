package pdf

import (
	"regexp"
	"slices"
	"strings"

	"tuppence/bank"
	"tuppence/bank/internal/vocab"
	"tuppence/models"
)

// part is the stretch of a document that is about one account.
type part struct {
	*document
	rows    []*row
	figures []*figure
	// lead is the lines between the previous account's last payment and this one's first.
	lead []*line
	// whole means that no dated row may be left out, since it might be another account's.
	whole bool
}

// proveAccounts proves each account. Its error says what did not add up.
func (d *document) proveAccounts() ([]*proof, error) {
	payments := d.likelyPayments()
	if len(payments) == 0 {
		return nil, models.Refuse(bank.PDFNoTable)
	}
	byOpening, byNumber := d.cuts(payments)
	both := slices.Compact(slices.Sorted(slices.Values(slices.Concat(byOpening, byNumber))))
	var tried [][]int
	var failure error
	for _, cuts := range [][]int{both, byOpening, nil} {
		if slices.ContainsFunc(tried, func(other []int) bool { return slices.Equal(other, cuts) }) {
			continue
		}
		tried = append(tried, cuts)
		proofs, err := d.proveParts(payments, cuts, len(both) > len(cuts))
		// A payee's account number, in a description that wraps onto the next page, is no new account.
		if err == nil && len(cuts) > len(byOpening) && balanceGoesOn(proofs) {
			continue
		}
		if err == nil {
			return proofs, nil
		}
		if slices.Equal(cuts, byOpening) {
			failure = err
		}
	}
	return nil, failure
}

// balanceGoesOn reports whether some part starts with the balance that its neighbour ends with.
func balanceGoesOn(proofs []*proof) bool {
	for i := 1; i < len(proofs); i++ {
		a, b := proofs[i-1], proofs[i]
		if a.closing != 0 && a.closing == b.opening || b.closing != 0 && b.closing == a.opening {
			return true
		}
	}
	return false
}

func (d *document) likelyPayments() []*row {
	var rows []*row
	var current *section
	inTable := false
	for _, r := range d.rows {
		if r.section != current {
			current, inTable = r.section, r.section.inTable()
		}
		if inTable && !r.doubted {
			rows = append(rows, r)
		}
	}
	return rows
}

// cuts gives the indexes of the payments before which there is a new opening balance, and a new account number.
func (d *document) cuts(payments []*row) (byOpening, byNumber []int) {
	number := accountNumber(d.lines[:payments[0].line.index])
	opened := d.figuresIn(0, payments[0].line.index)
	for i := 1; i < len(payments); i++ {
		previous := payments[i-1]
		from, to := previous.line.index+1+len(previous.below), payments[i].line.index-len(payments[i].above)
		if from >= to {
			continue
		}
		if next := accountNumber(d.lines[from:to]); next != "" && next != number {
			byNumber, number = append(byNumber, i), next
		}
		between := d.figuresIn(from, to)
		if opensAnew(between, previous, opened) {
			byOpening, opened = append(byOpening, i), between
		}
	}
	return byOpening, byNumber
}

// opensAnew reports whether some figures hold an opening balance that is neither carried over nor a repeat of the last.
func opensAnew(figures []*figure, previous *row, opened []*figure) bool {
	for i, f := range figures {
		if f.role != openingRole && f.role != carryRole {
			continue
		}
		carried := f.size == previous.line.amounts[len(previous.line.amounts)-1].size ||
			slices.ContainsFunc(figures[:i], func(other *figure) bool { return other.size == f.size && other.role != openingRole })
		repeated := f.line.repeated && slices.ContainsFunc(opened, func(other *figure) bool { return other.size == f.size })
		endsPage := f.role == carryRole && f.line.page == previous.line.page && f.line.index <= previous.line.index+len(previous.below)+1
		if !carried && !repeated && !endsPage {
			return true
		}
	}
	return false
}

// figuresIn gives the figures on the lines with indexes from one up to another.
func (d *document) figuresIn(from, to int) []*figure {
	at := func(index int) int {
		i, _ := slices.BinarySearchFunc(d.figures, index, func(f *figure, index int) int { return f.line.index - index })
		return i
	}
	return d.figures[at(from):at(to)]
}

func (d *document) proveParts(payments []*row, cuts []int, whole bool) ([]*proof, error) {
	bounds := slices.Concat([]int{0}, cuts, []int{len(payments)})
	var proofs []*proof
	for i := range len(bounds) - 1 {
		p := d.partOf(payments, bounds[i], bounds[i+1])
		p.whole = whole
		proved, err := p.prove()
		if err != nil {
			return nil, err
		}
		proofs = append(proofs, proved)
	}
	return proofs, nameAccounts(proofs)
}

// partOf makes the part that holds payments[start:end]. A summary at the document's front or back may give its balances.
func (d *document) partOf(payments []*row, start, end int) *part {
	from, to := 0, len(d.lines)
	p := &part{document: d}
	if start > 0 {
		from = payments[start-1].line.index + 1 + len(payments[start-1].below)
		p.figures = slices.Clone(d.figuresIn(0, payments[0].line.index))
	}
	if end < len(payments) {
		to = payments[end].line.index
	}
	p.lead = d.lines[from:max(from, payments[start].line.index-len(payments[start].above))]
	p.figures = append(p.figures, d.figuresIn(from, to)...)
	if end < len(payments) {
		p.figures = append(p.figures, d.figuresIn(payments[len(payments)-1].line.index+1, len(d.lines))...)
	}
	for _, r := range d.rows {
		// What stands between two accounts belongs to the first, unless it is in the second's table.
		inOwnTable := r.section == payments[start].section && r.line.index >= from
		fromHere := start == 0 || r.line.index >= payments[start].line.index || inOwnTable
		inNextTable := end < len(payments) && r.section == payments[end].section && r.line.index > payments[end-1].line.index
		if fromHere && r.line.index < to && !inNextTable {
			p.rows = append(p.rows, r)
		}
	}
	return p
}

var (
	iban          = regexp.MustCompile(`\b[A-Z]{2}\d\d(?: ?[A-Z0-9]{4}){3,7}(?: ?\d{1,3})?\b`)
	printedNumber = regexp.MustCompile(`(?:[Xx*•]{2,}[ -]?)+\d{3,}|\d[\d -]{4,}\d`)
)

// accountNumber is the last one that some lines give.
func accountNumber(lines []*line) string {
	for _, l := range slices.Backward(lines) {
		if l.date != nil {
			continue
		}
		text := wordsOf(l.tokens)
		number := iban.FindString(text)
		if number == "" && l.phrase().Has(vocab.AnAccountWord) {
			number = printedNumber.FindString(text)
		}
		if number != "" {
			return strings.ReplaceAll(number, " ", "")
		}
	}
	return ""
}

// accountHeading is the last short line that speaks of an account or, failing that, the last that is neither header nor figure.
func accountHeading(lines []*line) (heading string, namesAccount bool) {
	const maxWords = 6
	for _, l := range slices.Backward(lines) {
		text := wordsOf(l.tokens[:1])
		hasFigure := slices.ContainsFunc(l.tokens, func(t *token) bool { return t.kind == amountToken })
		if text == "" || hasFigure || l.isHeader() || len(strings.Fields(text)) > maxWords {
			continue
		}
		if vocab.PhraseOf(text).Has(vocab.AnAccountWord) && !l.repeated && !l.phrase().Has(vocab.LesserHeadings) {
			return text, true
		}
		if heading == "" && !l.repeated {
			heading = text
		}
	}
	return heading, false
}

// nameAccounts tells the parts apart by their numbers, headings or currencies. Two that
// cannot be told apart are one account, whose balance must then go on from one to the next.
func nameAccounts(proofs []*proof) error {
	if len(proofs) == 1 {
		return nil
	}
	numbers, currencies := map[string]bool{}, map[string]bool{}
	for _, p := range proofs {
		p.account = accountNumber(p.lead)
		numbers[p.account], currencies[string(p.currency())] = true, true
	}
	byNumber := len(numbers) > 1 && !numbers[""]
	latest := map[string]*proof{}
	for i, p := range proofs {
		if !byNumber {
			heading, namesAccount := accountHeading(p.lead)
			continues := i > 0 && (heading == "" || strings.HasPrefix(heading, proofs[i-1].account) || !namesAccount && p.startsPage())
			p.account = heading
			if continues {
				p.account = proofs[i-1].account
			}
		}
	}
	for _, p := range proofs {
		if len(currencies) > 1 {
			p.account = strings.TrimSpace(p.account + " " + string(p.currency()))
		}
		earlier := latest[p.account]
		if earlier != nil && earlier.byBalances && p.byBalances && earlier.closing != p.opening && earlier.opening != p.closing {
			return models.Refuse(bank.PDFJump, models.NumberArg(p.payments[0].line.page), models.TextArg(p.show(earlier.closing)), models.TextArg(p.show(p.opening)))
		}
		latest[p.account] = p
	}
	return nil
}

// startsPage reports whether the part opens with a balance that is brought forward to the top of a page.
func (p *part) startsPage() bool {
	return len(p.lead) > 0 && slices.ContainsFunc(p.lead, func(l *line) bool {
		return l.page != p.lead[0].page && l.phrase().Has(vocab.CarryWords)
	})
}
