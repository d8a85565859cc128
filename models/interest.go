package models

import "github.com/shopspring/decimal"

// InterestRate is a yearly rate in millionths: 6% is 60,000.
type InterestRate int64

const (
	percentPlaces = 4
	// MaxInterestRate is 100%.
	MaxInterestRate InterestRate = 1_000_000
	// monthlyDivisor turns a balance times a yearly rate into a month's interest.
	monthlyDivisor = 12 * int64(MaxInterestRate)
)

// ParseInterestRate reads a percentage from 0 to 100 with at most four decimals, such as "3.875".
func ParseInterestRate(percent string) (InterestRate, bool) {
	value, err := decimal.NewFromString(percent)
	if err != nil || value.Exponent() > 0 || value.Exponent() < -percentPlaces || value.IsNegative() || value.GreaterThan(MaxInterestRate.Percent()) {
		return 0, false
	}
	return InterestRate(value.Shift(percentPlaces).IntPart()), true
}

// Percent is the rate in hundredths.
func (r InterestRate) Percent() decimal.Decimal { return decimal.New(int64(r), -percentPlaces) }

// MonthOn is a month's interest on what is owed.
func (r InterestRate) MonthOn(owedMinor int64) int64 { return r.of(owedMinor, monthlyDivisor) }

// MonthIn is the month's interest that a sum already includes.
func (r InterestRate) MonthIn(owedMinor int64) int64 { return r.of(owedMinor, monthlyDivisor+int64(r)) }

func (r InterestRate) of(minor, divisor int64) int64 {
	return decimal.NewFromInt(max(minor, 0)).Mul(decimal.NewFromInt(int64(r))).DivRound(decimal.NewFromInt(divisor), 0).IntPart()
}

// maxLoanMonths is how far ahead the end of a loan is looked for.
const maxLoanMonths = 100 * 12

// MonthsToRepay counts the monthly payments that clear a loan. It reports false if a hundred years of them would not.
func (r InterestRate) MonthsToRepay(owedMinor, paymentMinor int64) (int, bool) {
	for months := range maxLoanMonths {
		if owedMinor <= 0 {
			return months, true
		}
		repaid := paymentMinor - r.MonthOn(owedMinor)
		if repaid <= 0 {
			break
		}
		owedMinor -= repaid
	}
	return 0, false
}
