package phrase

import (
	"slices"

	"tuppence/models"
)

// loanReader reads what people say about the household's loan accounts.
type loanReader struct{ figures }

func isLoan(a models.Account) bool { return a.Kind == models.LoanAccount }

// readPayment makes a transfer to a loan of an expense whose words only name that loan: "mortgage 2000", "car loan payment 300".
func (lr loanReader) readPayment(e *entry) {
	isPlain := e.Kind == models.Expense && e.Ambiguity.Movements == nil && e.Split == nil && !e.Private
	if !isPlain || !slices.ContainsFunc(lr.Accounts, isLoan) {
		return
	}
	loan := ""
	for _, run := range e.wording {
		for i := run.start; i < run.end; {
			end := lr.pastClue(i, bill|clearing|padding)
			for _, list := range []ChangeWord{loanAccountWord, instalmentWord, repaymentWord} {
				end = max(end, lr.pastChangeWord(lr.message, i, list))
			}
			if name, nameEnd, ok := lr.named(i, lr.accounts); ok && isLoan(models.Exactly(lr.Accounts, name)[0]) {
				loan, end = name, nameEnd
			}
			if end == i && lr.isContent(i) {
				return
			}
			i = max(end, i+1)
		}
	}
	if loan != "" && loan != e.Account {
		e.Kind, e.To, e.explicit = models.Transfer, loan, e.explicit || !lr.holds(e.span, talk|stating)
	}
}

// interest reads the correction "interest 1150", "1150 interest" or "no interest".
func (lr loanReader) interest(i int) (draft models.Draft, ok bool) {
	if !slices.ContainsFunc(lr.Accounts, isLoan) {
		return draft, false
	}
	at := lr.pastClue(i, interest)
	named := at > i
	if named {
		at = lr.pastSign(lr.pastAll(at, filler|stating|link), ":=")
	}
	var end int
	if n, isWhole := lr.whole(at); isWhole && n == 0 {
		draft.Interest, end = "0", at+1
	} else if a, isAmount := lr.amount(at); isAmount && len(a.readings) == 1 && !lr.isArticle(a) {
		draft.Interest, end = a.readings[0], a.end
	} else if end = lr.past(at, negation); end > at && !named {
		draft.Interest = "0"
	}
	if !named {
		start := lr.past(end, link|from)
		end = lr.pastClue(start, interest)
		named = end > start
	}
	return draft, named && draft.Interest != "" && lr.endsAt(end)
}
