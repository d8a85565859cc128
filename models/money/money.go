// Package money holds amounts as whole numbers of a currency's minor unit.
// It rounds once, half away from zero, and never uses a float.
package money

import (
	"errors"
	"strconv"
	"strings"

	"github.com/bojanz/currency"
	"github.com/shopspring/decimal"
)

// MaxMinor bounds one amount. The planner bounds the sum of a household's amounts.
const MaxMinor = 9_999_999_999_999

var (
	// ErrTooPrecise means an amount has more decimals than its currency.
	ErrTooPrecise = errors.New("more decimals than the currency has")
	// ErrTooLarge means an amount is above MaxMinor.
	ErrTooLarge = errors.New("amount too large")
)

// Currency is an ISO 4217 code, in upper case.
type Currency string

// EUR is the currency that every rate source quotes against.
const EUR Currency = "EUR"

// ParseCurrency accepts a current ISO 4217 code in any letter case.
func ParseCurrency(code string) (Currency, bool) {
	code = strings.ToUpper(strings.TrimSpace(code))
	if code == "" || !currency.IsValid(code) {
		return "", false
	}
	return Currency(code), true
}

// Digits is the number of decimals: 0 for JPY, 2 for EUR, 3 for KWD.
func (c Currency) Digits() int32 {
	if digits, ok := currency.GetDigits(string(c)); ok {
		return int32(digits)
	}
	return 2
}

// Amount is a signed sum of money.
type Amount struct {
	Minor    int64    `json:"minor"`
	Currency Currency `json:"currency"`
}

// Exact turns a stated figure into an amount, and refuses to round it.
func Exact(major decimal.Decimal, c Currency) (Amount, error) {
	if !major.Shift(c.Digits()).IsInteger() {
		return Amount{}, ErrTooPrecise
	}
	return Round(major, c)
}

// Round turns a computed figure into an amount.
func Round(major decimal.Decimal, c Currency) (Amount, error) {
	minor := major.Shift(c.Digits()).Round(0).BigInt()
	if !minor.IsInt64() || minor.Int64() > MaxMinor || minor.Int64() < -MaxMinor {
		return Amount{}, ErrTooLarge
	}
	return Amount{minor.Int64(), c}, nil
}

// Decimal is the amount in major units.
func (a Amount) Decimal() decimal.Decimal { return decimal.New(a.Minor, -a.Currency.Digits()) }

// Neg is the amount with the other sign.
func (a Amount) Neg() Amount { return Amount{-a.Minor, a.Currency} }

// Abs is the amount without its sign.
func (a Amount) Abs() Amount { return Amount{max(a.Minor, -a.Minor), a.Currency} }

// Figure is the amount as a plain decimal with all its places, such as "-12.50".
func (a Amount) Figure() string {
	digits, places := strconv.FormatInt(a.Abs().Minor, 10), int(a.Currency.Digits())
	if places > 0 {
		digits = strings.Repeat("0", max(0, places+1-len(digits))) + digits
		digits = digits[:len(digits)-places] + "." + digits[len(digits)-places:]
	}
	if a.Minor < 0 {
		return "-" + digits
	}
	return digits
}

func (a Amount) String() string { return a.Figure() + " " + string(a.Currency) }
