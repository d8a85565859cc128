format:
  weekdays: [So., Mo., Di., Mi., Do., Fr., Sa.]
  short_months: [Jan., Feb., März, Apr., Mai, Juni, Juli, Aug., Sep., Okt., Nov., Dez.]
  months: [Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember]
  day: "{day}. {month}"
  day_with_weekday: "{weekday} {day}. {month}"
  day_with_year: "{day}. {month} {year}"
  month: "{month} {year}"
