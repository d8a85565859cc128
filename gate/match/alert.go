package match

import "tuppence/models"

// withAlert is the most that a pair can be of which one is an alert. An alert gives the day and the amount at the till,
// and it comes alone, so that a better partner is seldom in sight.
func (e evidence) withAlert() Outcome {
	switch {
	case e.told.Source == models.AlertSource && e.amount < spread:
		// Only a tip or a final bill changes the amount, and neither is booked before the payment.
		takesTips := e.told.Tips || e.actual.Tips
		return when(e.lag >= 0, sureIf(takesTips))
	case e.actual.Source == models.AlertSource && e.told.Source == models.TypedSource && e.told.Other == 0:
		// An alert may be pasted days later, but it may as well be the next visit to that shop.
		return sureIf(e.lag <= 1 && (e.amount != tipped || e.isExactTip()))
	}
	return Same
}
