package fx

import "errors"

// ErrNoRate matches every way of having no rate.
var ErrNoRate = errors.New("no exchange rate")

// Why is the reason that there is no rate.
type Why string

const (
	// Off means that the operator has turned every source off.
	Off Why = "off"
	// Unreachable means that the source gave no usable answer; trying again may help.
	Unreachable Why = "unreachable"
	// NotPublished means that no source has the pair within seven days before the date.
	NotPublished Why = "not_published"
)

// Missing is the error for having no rate.
type Missing struct {
	Why Why
	// Source and Cause say who was Unreachable, and how.
	Source string
	Cause  error
}

func (m *Missing) Error() string {
	text := ErrNoRate.Error() + ": " + string(m.Why)
	if m.Cause != nil {
		text += ": " + m.Source + ": " + m.Cause.Error()
	}
	return text
}

// Is makes every Missing an ErrNoRate.
func (m *Missing) Is(target error) bool { return target == ErrNoRate }

func (m *Missing) Unwrap() error { return m.Cause }
