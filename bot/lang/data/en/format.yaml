# How dates are written. A layout's gaps are {weekday}, {day}, {month} and {year}.
format:
  weekdays: [Sun, Mon, Tue, Wed, Thu, Fri, Sat]
  short_months: [Jan, Feb, Mar, Apr, May, Jun, Jul, Aug, Sep, Oct, Nov, Dec]
  months: [January, February, March, April, May, June, July, August, September, October, November, December]
  day: "{day} {month}"
  day_with_weekday: "{weekday} {day} {month}"
  day_with_year: "{day} {month} {year}"
  month: "{month} {year}"
