package models

import "github.com/shopspring/decimal"

// InterestRate is a yearly rate in millionths: 6% is 60,000.
type InterestRate int64

const (
	percentPlaces = 4
	// MaxInterestRate is 100%.
	MaxInterestRate InterestRate = 1_000_000
)

// MonthsInYear is how many payments share a year's interest, unless a recurring entry says otherwise.
var MonthsInYear = decimal.NewFromInt(12)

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

// On is the interest on what is owed, for one of so many payments a year.
func (r InterestRate) On(owedMinor int64, perYear decimal.Decimal) int64 {
	return r.of(owedMinor, perYear.Mul(decimal.NewFromInt(int64(MaxInterestRate))))
}

// In is the interest that a sum already includes, for one of so many payments a year.
func (r InterestRate) In(owedMinor int64, perYear decimal.Decimal) int64 {
	return r.of(owedMinor, perYear.Mul(decimal.NewFromInt(int64(MaxInterestRate))).Add(decimal.NewFromInt(int64(r))))
}

func (r InterestRate) of(minor int64, divisor decimal.Decimal) int64 {
	return decimal.NewFromInt(max(minor, 0)).Mul(decimal.NewFromInt(int64(r))).DivRound(divisor, 0).IntPart()
}

// maxLoanMonths is how far ahead the end of a loan is looked for.
const maxLoanMonths = 100 * 12

// MonthsToRepay counts the monthly payments that clear a loan. It reports false if a hundred years of them would not.
func (r InterestRate) MonthsToRepay(owedMinor, paymentMinor int64) (int, bool) {
	for months := range maxLoanMonths {
		if owedMinor <= 0 {
			return months, true
		}
		repaid := paymentMinor - r.On(owedMinor, MonthsInYear)
		if repaid <= 0 {
			break
		}
		owedMinor -= repaid
	}
	return 0, false
}
