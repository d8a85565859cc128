package forecast

import (
	"tuppence/models"
	"tuppence/models/report"
)

// payHorizonDays reaches the pay after next, for when the next one has come early.
const payHorizonDays = 62

// Left reads what is safe to spend from today until the next pay.
func Left(books report.Reader, today models.Day, rate RateFunc) (report.Left, error) {
	f, err := Read(books, models.Days{From: today, To: today.Add(payHorizonDays)}, rate)
	if err != nil {
		return report.Left{}, err
	}
	return f.LeftUntil(nextPay(books.House, f)), nil
}

// nextPay is the next recurring salary, or else the next of the largest recurring income, or else the start of the household's next month.
func nextPay(house *models.Household, f report.Forecast) report.Bill {
	today := f.Days.From
	pay := report.Bill{Day: house.Payday.Days(house.Payday.MonthOf(today)).To.Add(1)}
	for _, bill := range f.Bills {
		if bill.Kind != models.Income || bill.Rule == 0 || bill.PaidBy != 0 || bill.Day <= today || !f.Spends(bill.Account) {
			continue
		}
		if house.Category(bill.Category).Builtin == models.SalaryCategory {
			return bill
		}
		if pay.Rule == 0 || bill.EffectMinor > pay.EffectMinor {
			pay = bill
		}
	}
	return pay
}
