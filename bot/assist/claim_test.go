package assist

import (
	"testing"

	"tuppence/bot/view"
	"tuppence/models"
)

func TestAClaimOfAWriteIsToldFromItsWords(t *testing.T) {
	for locale, texts := range map[string]map[string]bool{
		"en-GB": {
			"Saved!": true, "Done - anything else?": true, "I've added it, no problem.": true, "I saved it when you asked.": true,
			"Your 4.50 has been recorded.": true, "I have logged that, okay?": true, "✓ #2 fuel": true, "Confirm": true,
			"You saved 28% of your income.": false, "I can't cancel one.": false, "I can't save things without your confirmation.": false,
			"Nothing was saved.": false, "I haven't changed it.": false, "It is saved when you tap Confirm.": false,
			"Should it be added to Fun?": false,
		},
		"de-DE": {"Ich habe es gespeichert.": true, "Ich habe nichts gespeichert.": false},
		"es-ES": {"Ya lo he guardado.": true, "No he guardado nada.": false},
		"fr-FR": {"C’est enregistré.": true, "Je n’ai rien enregistré.": false},
		"pt-PT": {"Anotei o jantar.": true, "Não anotei nada.": false},
	} {
		v := view.New(&models.Household{Settings: models.Settings{Currency: "EUR", Locale: locale}}, "2026-04-10")
		for text, want := range texts {
			if got := imitates(v, text); got != want {
				t.Errorf("%q: got %v", text, got)
			}
		}
	}
}
