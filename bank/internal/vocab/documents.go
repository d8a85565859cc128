package vocab

// Words on printed statements. They say which figures to try first: the arithmetic decides.
var (
	PrintedOpening = terms(`opening beginning start starting previous prior last old initial* anterior inicial iniziale precedente précédent ancien
		anfangs* alter* vorheriger vormonat* letzte* begin* vorig* oud ingående inngående primo alku* początkowe poprzednie počáteční nyitó
		входящий начало *前月* *期首* *期初* *上期*`)
	PrintedClosing = terms(`closing ending end new final* nouveau neuer* endsaldo endbestand schluss* eind* nieuw* nuevo novo atual actual nuovo
		utgående ultimo loppu* końcowe konečný záró исходящий конец *期末*`)
	// CarryWords mark a balance that is only passed on from one page to the next.
	CarryWords = terms(`brought carried forward fwd b_f c_f *übertrag report reporter transport* riporto suma_y_sigue *繰越*`)
	// SubtotalWords name the sum so far at the foot of a page.
	SubtotalWords = terms(`zwischensumme seitensumme tussentotaal sous_total delsumma`)
	// SumWords name a statement's figure where the word for a balance is left out.
	SumWords = terms(`statement bill due owed owing outstanding fatura factura pagar payer abrechnung* rechnung* *betrag *bestand`)
	DueWords = terms(`due owed owing outstanding payable fatura pagar payer`)
	// LabelFillers may stand beside those words without making the line a payment.
	LabelFillers = terms(`your this for from to in and period month page year date new s a y e et und no dem der des mois mes monat
		créditeur débiteur opérations mouvements movimientos transactions activity available current von auf blatt seite sheet next folio feuillet página hoja folha pagina`)

	PrintedCardWords = terms(`minimum_payment* minimum_amount minimum_due minimum_repayment credit_limit credit_line card_statement kreditkartenabrechnung
		kreditrahmen verfügungsrahmen pago_mínimo límite_de_crédito pagamento_mínimo limite_de_crédito limite_total paiement_minimum limite_de_crédit
		total_da_fatura fatura_anterior bestedingslimiet`)
	StatementWords = terms(`statement *auszug* relevé extracto estado_de_cuenta extrato estratto *afschrift kontoutdrag wyciąg`)
	SpendingWords  = terms(`purchase* fees checks cheques subtractions compras achats einkäufe afschrijving* pagamenti`)
	ReceiptsWords  = terms(`additions refunds receipts incoming einzahlung* versements dépôts bijschrijving*`)
	BareIn         = terms(`in`)
	// NotASideWords hold a word for money in, and mean something else.
	NotASideWords = terms(`credit_card* credit_limit credit_union credit_line de_crédito de_crédit kreditkarte*`)
	// FutureWords head a list of payments that the balance does not hold yet.
	FutureWords   = terms(`pending upcoming scheduled future vorgemerkt* à_venir pendientes futuros próximas`)
	AnAccountWord = terms(`account acct a_c iban *konto* compte cuenta conta conto *rekening* savings checking livret tagesgeld poupança ahorro*`)
	// LesserHeadings stand under the name of an account.
	LesserHeadings = terms(`activity summary details transactions number holder`)

	InvoiceWords    = terms(`invoice receipt bill rechnung quittung kassenbon beleg facture reçu ticket factura recibo fatura nota_fiscal fattura ricevuta factuur faktura kvitto`)
	CreditNoteWords = terms(`credit_note credit_memo refund_receipt gutschrift stornorechnung avoir nota_de_crédito rectificativa creditnota`)
	PayableWords    = terms(`grand_total amount_due total_due balance_due amount_paid total_paid to_pay payable incl* ttc à_payer a_pagar gesamtbetrag
		rechnungsbetrag endbetrag zu_zahlen* zahlbetrag brutto* te_betalen`)
	PartialSumWords = terms(`subtotal sub_total sous_total zwischensumme excl* exkl* net netto* ht before savings saved discount`)
	TaxWords        = terms(`tax vat gst mwst ust tva iva btw`)
	DeadlineWords   = terms(`due fällig* zahlbar échéance vencimiento vencimento scadenza vervaldatum`)
	AddresseeWords  = terms(`to customer client cliente kunde date datum fecha data page seite number nummer no nr`)
)
