package models

// BookedDay is the day on which an account's bank booked the entry or, if no line says, the entry's own.
func (e *Entry) BookedDay(account AccountID) Day {
	booked := e.Day
	// Of several entries that add up to one line, only the first has that line, and the others have it as a source.
	for _, source := range e.Sources {
		if source.Account == account && source.Kind == StatementSource {
			booked = source.Day
		}
	}
	for _, line := range e.Bank {
		if line.Account == account && !line.App {
			booked = line.Day
		}
	}
	return booked
}

// AwaitsBank reports whether the entry is a payment of an account for which its bank has shown no line.
func (e *Entry) AwaitsBank(account AccountID) bool {
	return !e.Void && e.Kind != Adjustment && e.Moves(account) != 0 && !e.Linked(account, false)
}
