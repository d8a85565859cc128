package payee

import "strings"

func setOf(list string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(list) {
		set[word] = true
	}
	return set
}

// The lists hold folded words in English, German, Spanish, French and Portuguese.
var (
	// paymentWords say how a payment was made or which way it went, and come before a name.
	paymentWords = setOf(`
		pos debit credit card checkcard chkcard purchase payment pmt pymt recurring authorized authorised preauthorized pending
		contactless ach eft dd so fpo fpi bgc direct standing faster visa mastercard maestro refund return reversal transfer tfr
		kartenzahlung karte kartenumsatz girocard debitkarte kreditkarte ec lastschrift basislastschrift folgelastschrift erstlastschrift
		sepa sepalastschrift sepabasislastschrift sepauberweisung uberweisung ueberweisung dauerauftrag gutschrift zahlung einkauf
		erstattung ruckerstattung rueckerstattung retoure vorgemerkt
		compra compras pago tarjeta tarj recibo adeudo domiciliacion domiciliado transferencia transf devolucion abono cargo favor pendiente
		paiement achat carte cb prlv prelevement vir virement inst facture avoir remboursement rembt recu emis permanent
		pagamento pagto pgto cartao debito credito pix ted doc boleto enviado enviada recebido recebida automatico estorno reembolso`)

	// joiningWords neither start a name nor end one.
	joiningWords = setOf(`& to from at on by for of an von bei am vom fur a de del en con du par pour em no na para com`)

	// fillerWords name nobody, wherever they stand.
	fillerWords = setOf(`the and with my our in order deposit online internet banking withdrawal thank you
		der die das und mit im eingang ausgang umbuchung ubertrag einzahlung el la los las y por traspaso ingreso le les et au aux des chez avec
		versement o os as e da do dos um uma deposito`)

	// processors take payments for shops, and put their own name before the shop's with a star.
	processors = setOf(`sq tst sp pp paypal sumup zettle iz izettle ztl stripe klarna mollie adyen payone clv clover py dnh fs
		pag pagseguro mp mercadopago merpago pg ebanx ec dl dlo google apl crv nya nyx`)

	legalForms = setOf(`inc llc ltd limited plc corp gmbh ag kg ug ohg ev se sa sl slu sau sas sarl sca eurl ltda lda eireli bv nv ab`)

	// trailingWords start the references and courtesies that follow a name.
	trailingWords = setOf(`ref reference ppd ccd des id conf card cd pending
		sagt dankt danke fil filiale mandat mandatsref eref mref svwz kdnr kundennr karte datum verwendungszweck
		tarjeta tarj concepto referencia carte cb ech motif cartao parcela parc`)

	domainEndings = setOf(`com net org co io uk de es fr pt br eu`)

	// regions are the states, provinces and countries that card networks write after a town.
	regions = setOf(`AL AK AZ AR CA CO CT DC DE FL GA HI ID IL IN IA KS KY LA ME MD MA MI MN MS MO MT NE NV NH NJ NM NY NC ND OH OK OR PA RI
		SC SD TN TX UT VT VA WA WV WI WY BC MB NB NS ON QC SK NSW VIC QLD
		US GB UK IE FR ES PT BR IT NL BE AT CH LU MX USA GBR IRL DEU FRA ESP PRT BRA ITA NLD BEL AUT CHE LUX MEX CAN AUS`)

	// townPrefixes are the first words of towns whose names have two.
	townPrefixes = setOf(`san santa santo sao los las new fort ft st saint port west east north south bad`)
)
