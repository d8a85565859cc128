package fakerates

import (
	"time"

	"github.com/shopspring/decimal"

	"tuppence/models"
	"tuppence/models/money"
)

// anchorDay has the figures that madeUp lists. Each day after it adds 2 to a
// figure's last digit, and each day before takes 2 away, so no two days agree.
const anchorDay models.Day = "2026-04-09"

func madeUp(currencies []money.Currency) map[models.Day]map[money.Currency]string {
	anchors := map[money.Currency]string{
		"USD": "1.1710", "GBP": "0.87000", "CHF": "0.9250", "JPY": "186.00", "CZK": "24.400", "UAH": "50.000", "AED": "4.3000",
	}
	rates := map[models.Day]map[money.Currency]string{}
	for day := models.Day("2026-01-01"); day <= "2026-12-31"; day = day.Add(1) {
		if !workingDay(day) {
			continue
		}
		rates[day] = map[money.Currency]string{}
		for _, currency := range currencies {
			anchor := decimal.RequireFromString(anchors[currency])
			drift := decimal.New(2*int64(day.Since(anchorDay)), anchor.Exponent())
			rates[day][currency] = anchor.Add(drift).StringFixed(-anchor.Exponent())
		}
	}
	return rates
}

func workingDay(day models.Day) bool {
	switch day {
	case "2026-01-01", "2026-04-03", "2026-04-06", "2026-05-01", "2026-12-25":
		return false
	}
	weekday := day.Time().Weekday()
	return weekday != time.Saturday && weekday != time.Sunday
}
