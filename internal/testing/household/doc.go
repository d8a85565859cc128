// Package household invents a household's year whose truth is known to the cent,
// tells it to the real bot in several orders, and scores the exported books.
// It shares no code or word list with the importer and the matcher.
//
//	year := household.Generate(household.Countries()[0], seed)
//	driver := household.NewDriver(year, world)
//	err := driver.Run(household.Monthly.Steps(year))
//	books, err := driver.Books()
//	score := year.Score(books, waitingLines, driver.Asked)
//
// To answer a question truthfully, use Year.PaymentsOfLine, Year.PaymentsOfEntry and Year.Same.
// The shops, wording and layouts in countries/ are model-written, with invented people and references.
package household
