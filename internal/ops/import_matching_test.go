package ops_test

import (
	"strings"
	"testing"

	"tuppence/internal/ops"
	"tuppence/models/export"
	"tuppence/models/report"
)

var ownAccounts = []string{"/account add Visa card", "/account add Pot savings", "/account add Wallet cash", "/account default Main"}

func TestOneStatementTellsTransfersAndRefunds(t *testing.T) {
	for language, texts := range map[string][5]string{
		"en": {"CAPITAL ONE MOBILE PMT", "Online Transfer to SAV 4411", "ATM WITHDRAWAL 12 MAIN ST", "Payment Thank You-Mobile", "ZORBLAX 12"},
		"de": {"Kreditkartenabrechnung 03/26", "Umbuchung Tagesgeld", "Bargeldauszahlung GA 771", "Ausgleich Kreditkarte", "Kartenzahlung ZORBLAX"},
		"es": {"LIQUIDACION TARJETA CREDITO", "TRASPASO A CUENTA AHORRO", "REINTEGRO CAJERO 0049", "PAGO RECIBIDO GRACIAS", "COMPRA EN ZORBLAX"},
		"fr": {"RELEVE CARTE 4974", "VIR VERS LIVRET A", "RETRAIT DAB 02/03", "VOTRE REGLEMENT MERCI", "CB ZORBLAX 02/03"},
		"pt": {"PAGAMENTO FATURA CARTAO", "APLICACAO POUPANCA", "SAQUE 24H", "Pagamento recebido", "Compra no débito - Zorblax"},
	} {
		t.Run(language, func(t *testing.T) {
			d := newDesk(t, ownAccounts...)
			d.bring("Main", bankHeader+"2026-03-02,"+texts[0]+",-300.00\n2026-03-03,"+texts[1]+",-200.00\n2026-03-04,"+texts[2]+",-60.00\n"+
				"2026-03-05,"+texts[4]+",-30.00\n2026-03-09,"+texts[4]+",12.00\n")
			d.bring("Visa", "date,description,debit,credit\n2026-03-04,"+texts[3]+",,300.00\n2026-03-25,"+texts[3]+",,50.00\n", "1 new · 1 matched")
			wantBooks(t, d.books("kind", "account", "amount", "to_account"), "transfer Main -300.00 Visa", "transfer Main -200.00 Pot",
				"transfer Main -60.00 Wallet", "expense Main -30.00", "refund Main 12.00", "transfer Main -50.00 Visa")
		})
	}
}

func TestLinesThatOnlyLookLikeTransfers(t *testing.T) {
	d := newDesk(t, ownAccounts...)
	d.bring("Main", bankHeader+"2026-03-02,Schmidt und Sohn,-250.00\n2026-03-02,VISA DEBIT TESCO,-20.00\n2026-03-03,ATM FEE,-2.00\n")
	d.bring("Pot", "date,description,debit,credit\n2026-03-02,Mueller GmbH,,250.00\n")
	wantBooks(t, d.books("kind"), "expense", "expense", "expense", "income")
}

func TestATransferOfTwoLinesCanBeTakenApartAndTypedAgain(t *testing.T) {
	d := newDesk(t, "/account add Other")
	const out, in = bankHeader + "2026-03-02,Ana Berg,-250.00\n", "date,description,debit,credit\n2026-03-03,ANA BERG,,250.00\n"
	d.bring("Main", out)
	d.bring("Other", in, "1 matched")
	d.enter("/separate 1")
	wantBooks(t, d.books("kind", "account", "amount"), "income Other 250.00", "expense Main -250.00")
	d.enter("move 250 from Main to Other 2026-03-02")
	wantBooks(t, d.books("kind", "account", "amount", "to_account"), "transfer Main -250.00 Other")
	d.bring("Main", out, "Nothing new")
	d.bring("Other", in, "Nothing new")
}

func TestABanksCategoryIsOnlyAHint(t *testing.T) {
	d := newDesk(t)
	d.bring("Main", "date,description,category,amount\n2026-03-02,ZORBLAX,Food & Drink,-9.00\n2026-03-03,QWERTY,Professional Services,-5.00\n")
	wantBooks(t, d.books("category"), "Eating out", "Other")
}

func TestALineIsKnownUnderItsOtherDate(t *testing.T) {
	d := newDesk(t)
	d.bring("Main", bankHeader+"2026-03-03,Zorblax,-9.00\n2026-03-05,Bus,-2.00\n")
	d.bring("Main", ofx("20260301,-1.00,a,Tea", "20260305,-9.00,b,POS ZORBLAX 77", "20260305,-2.00,c,Bus", "20260306,-2.00,d,Bus"), "2 new", "2 already imported")
}

func TestAWaitingLineIsListedAndALaterFileSettlesIt(t *testing.T) {
	d := newDesk(t, "zorblax 25 2026-03-02")
	d.bring("Main", bankHeader+"2026-03-02,QWERTY,-25.00\n", "1 waiting for an answer")
	var listed strings.Builder
	must(t, ops.Read(t.Context(), d.App, 0, func(r report.Reader) error { return export.Waiting(&listed, r) }))
	says(t, listed.String(), `{"date":"2026-03-02","description":"QWERTY","amount":"-25.00","currency":"EUR","account":"Main"}`)
	d.bring("Main", bankHeader+"2026-03-04,ZORBLAX LTD,-25.00\n", "1 matched", "this file settles: 1")
	wantBooks(t, d.books("description"), "zorblax", "QWERTY")
}
