package match

import (
	"slices"
	"strings"

	"tuppence/models"
)

// phrase is a text's folded words, each with a space on both sides. It lacks the small words that one bank writes and another leaves out.
type phrase string

func phraseOf(text string) phrase {
	isSmall := func(word string) bool { return word == "de" || word == "do" || word == "da" || word == "la" }
	return phrase(" " + strings.Join(slices.DeleteFunc(models.Words(text), isSmall), " ") + " ")
}

// terms are whole words, with "_" between those of a phrase. A "*" lets a word go on.
type terms []string

func termsOf(list string) terms {
	all := strings.Fields(list)
	for i, term := range all {
		all[i] = strings.NewReplacer(" *", "", "* ", "", "_", " ").Replace(" " + term + " ")
	}
	return all
}

func (p phrase) has(list terms) bool {
	return slices.ContainsFunc(list, func(term string) bool { return strings.Contains(string(p), term) })
}

func (p phrase) startsWith(list terms) bool {
	return slices.ContainsFunc(list, func(term string) bool { return strings.HasPrefix(string(p), term) })
}

func (p phrase) is(list terms) bool { return slices.Contains(list, string(p)) }

const (
	brands  = `visa mastercard amex american_express discover diners `
	issuers = brands + `barclaycard applecard capital_one chase citi citicard mbna synchrony advanzia nubank `
	paying  = `payment pmt pymt epay epayment autopay zahlung ausgleich lastschrift einzahlung pago paiement reglement prelevement pagamento pagto pgto `
	moving  = `transfer* xfer tfr trf standing_order *uberweisung *ueberweisung umbuchung ubertrag uebertrag dauerauftrag
		traspaso transf* virement vir versement aplicacao resgate `
)

// What banks write, folded, in English, German, Spanish, French and Portuguese.
var (
	cardNames    = termsOf(brands + `card credit barclaycard kreditkarte tarjeta carte cartao`)
	cashNames    = termsOf(`cash wallet bargeld bar geldborse efectivo especes liquide dinheiro carteira`)
	savingsWords = termsOf(`saving savings saver sav isa sparkonto sparbuch sparen sparplan sparrate tagesgeld* festgeld* ahorro ahorros hucha
		epargne livret ldds poupanca`)
	currentAccountWords = termsOf(`checking chk chequing current debit giro girokonto corriente courant cheques corrente ordem`)

	withdrawalWords = termsOf(`atm lnk cash_withdrawal cash_machine cashpoint cash_advance geldautomat* bargeldauszahlung barauszahlung bargeldabhebung
		barabhebung abhebung auszahlung_gaa gaa bankomat cajero reintegro retirada_efectivo retiro_efectivo
		disposicion_efectivo retrait dab saque levantamento`)
	cashDepositWords = termsOf(`cash_deposit atm_deposit bareinzahlung bargeldeinzahlung ingreso_efectivo ingreso_en_efectivo versement_especes
		depot_especes deposito_em_dinheiro`)

	// cardBillWords are for paying a card's bill, and cardPaidWords for how the card's own statement lists that.
	cardBillWords = termsOf(`credit_card_payment credit_card_pmt credit_card_bill credit_card_autopay to_credit_card credit_crd crcardpmt
		card_autopay card_bill card_services cardmember_serv* card_online_payment card_epay* card_ending_in
		kreditkartenabr* kartenabr* abrechnung_kreditkarte kreditkarte_abrechnung ausgleich_kreditkarte*
		liquidacion_tarjeta recibo_tarjeta pago_tarjeta_credito
		adeudo_mensual_tarjeta depenses_carte releve_carte releve_cb debit_differe reglement_carte prelevement_carte prlv_carte debit_mensuel fatura_cartao pagamento_cartao_credito`)
	// anyBillWords are for a card's bill unless the line names somebody else, such as a telephone company.
	anyBillWords = termsOf(`pagamento_fatura pagto_fatura pgto_fatura`)
	// cardOrShopWords are for a card's bill only if the line names nobody. With a name, they mean a purchase by card.
	cardOrShopWords = termsOf(`pago_tarjeta`)
	cardPaidWords   = termsOf(`thank_you thankyou payment_received autopay automatic_payment direct_debit zahlung_erhalten ihre_zahlung zahlungseingang
		vielen_dank ausgleich lastschrifteinzug su_pago pago_recibido gracias paiement_recu votre_paiement votre_reglement merci pagamento_recebido
		pagamento_efetuado obrigado`)
	billWords   = termsOf(`abrechnung liquidacion releve fatura`)
	cardNouns   = termsOf(`kreditkarte* tarjeta tarjetas carte cartes cartao`)
	cardIssuers = termsOf(issuers + `credit_card kreditkarte tarjeta_credito carte_credit cartao_credito`)
	cardBrands  = []terms{termsOf(`visa`), termsOf(`mastercard`), termsOf(`amex american_express`), termsOf(`discover`), termsOf(`diners`)}

	payWords       = termsOf(paying)
	transferWords  = termsOf(moving)
	directionWords = termsOf(`to from an von vers depuis desde para`)
	sentWords      = termsOf(moving + `zelle venmo bizum pix ted twint fpi bgc`)
	// accountWords name no shop or person.
	accountWords = termsOf(issuers + paying + moving + `american express capital one account acct konto cuenta compte conta bank bill mobile web
		auto automatic monthly scheduled ending vers depuis desde auf abrechnung kreditkarte rechnung liquidacion fatura`)

	// chargeWords mark what the bank takes or pays for an account, which is no transfer.
	chargeWords = termsOf(`fee fees interest cashback reward* *gebuhr* *entgelt* *zinsen comision* intereses frais commission cotisation interets
		tarifa juros rendimento* anuidade`)
	loanWords      = termsOf(`mortgage mtg loan *darlehen* *hypothek* baufinanzierung tilgung *kreditrate hipoteca* prestamo pret emprunt financiamento emprestimo`)
	insuranceWords = termsOf(`insurance protection cover *versicherung* seguro* assurance*`)
	refundWords    = termsOf(`refund* return returned reversal chargeback *erstattung* retoure storno* devolucion reembolso remboursement rembt avoir
		estorno devolucao`)
	taxWords = termsOf(`tax irs hmrc *steuer* finanzamt hacienda aeat irpf impot* dgfip receita_federal`)
)

// bankCategories are the words of banks' own categories, by everyday category. The first that fits is taken.
var bankCategories = []struct {
	key   string
	words terms
}{
	{"groceries", termsOf(`grocer* supermarket* lebensmittel supermarkt supermercado* alimentacion alimentation supermarche* courses mercado`)},
	{"eating_out", termsOf(`food dining restaurant* eating cafe* bars takeaway* gastronomie essen restauracion restauration alimentacao`)},
	{"utilities", termsOf(`utilit* bills phone internet nebenkosten energie strom suministros facturas factures contas`)},
	{"transport", termsOf(`transport* gas fuel automotive auto mobilitat tanken verkehr gasolina carburant* combustivel`)},
	{"housing", termsOf(`home housing rent mortgage wohnen miete hogar vivienda logement moradia casa`)},
	{"health", termsOf(`health* medical pharmac* gesundheit salud sante saude`)},
	{"travel", termsOf(`travel holiday* airline* lodging reise* urlaub viaje* voyage* vacances viage*`)},
	{"fun", termsOf(`entertainment recreation leisure freizeit unterhaltung ocio loisirs lazer entretenimento`)},
	{"shopping", termsOf(`shopping merchandise clothing retail einkauf* kleidung compras ropa achats vetements vestuario`)},
	{models.SalaryCategory, termsOf(`salary payroll paycheck* wages gehalt lohn nomina salaire* salario`)},
}
