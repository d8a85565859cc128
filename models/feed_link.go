package models

// FeedSign says how to read the signs that a bank's feed sends. It is empty until somebody has been asked.
type FeedSign string

// The answers.
const (
	SignAsSent   FeedSign = "as_sent"
	SignReversed FeedSign = "reversed"
)

// FeedLink is what the household has decided about one account of a bank feed.
type FeedLink struct {
	Record[int64]
	// FeedKey is the feed's key for the account, and Name the bank's name for it.
	FeedKey string `json:"key"`
	Name    string `json:"name"`
	// AccountID is zero if the account is ignored.
	AccountID   AccountID `json:"account,omitempty"`
	LineSign    FeedSign  `json:"line_sign,omitempty"`
	BalanceSign FeedSign  `json:"balance_sign,omitempty"`
}

// FeedLink gives the live link with a key. It reports false if nothing has been decided.
func (h *Household) FeedLink(key string) (FeedLink, bool) {
	for _, link := range h.FeedLinks {
		if link.FeedKey == key && !link.Retired {
			return link, true
		}
	}
	return FeedLink{}, false
}
