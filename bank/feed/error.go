package feed

import (
	"errors"
	"strings"

	"tuppence/models"
)

// Fault is the kind of a failure. The names are stored.
type Fault string

// The faults.
const (
	// Outage and Limited pass by themselves.
	Outage  Fault = "outage"
	Limited Fault = "limited"
	// Ended needs a new consent.
	Ended Fault = "ended"
	// Unpaid and BankLogin are mended on the provider's own site.
	Unpaid    Fault = "unpaid"
	BankLogin Fault = "bank_login"
)

// ErrEndByHand means that a consent can be ended only on the provider's own site.
var ErrEndByHand = errors.New("the consent can be ended only on the provider's site")

// Error is a failure of a provider or of a bank behind it.
type Error struct {
	Fault Fault `json:"fault"`
	// Detail is one short line, partly in the provider's words.
	Detail string `json:"detail"`
}

func (e *Error) Error() string { return e.Detail }

const maxDetailChars = 200

// NewError makes a provider's words safe to show and to log, whichever secrets they may repeat.
func NewError(fault Fault, detail string, secrets ...string) *Error {
	for _, secret := range secrets {
		if secret != "" {
			detail = strings.ReplaceAll(detail, secret, "[redacted]")
		}
	}
	return &Error{fault, models.Shorten(models.OneLine(detail), maxDetailChars)}
}

// AsError gives a failure's *Error. Any other failure counts as an outage.
func AsError(err error) *Error {
	if known, ok := errors.AsType[*Error](err); ok {
		return known
	}
	return NewError(Outage, err.Error())
}
