- id: dev-he-001
  language: he
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_pleasantry
  tz: Asia/Jerusalem
  messages:
    - "2026-08-16 11:52 Me: אשלח לך מחר את תוכנית האימונים"
    - "2026-08-16 12:01 ליהי: מושלםםם"
  expected:
    - {party: me, action: "לשלוח את תוכנית האימונים", source: 0, due: 2026-08-17, status: waiting}
- id: dev-he-002
  language: he
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_pleasantry
  tz: Asia/Jerusalem
  messages:
    - "2026-02-02 09:33 ציון: אין עליך כפרה המזגן מקרר כמו חדש"
    - "2026-02-02 09:42 Me: בכיף נשמה תהנו"
  expected: []
- id: dev-he-003
  language: he
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_vague_idea
  tz: Asia/Jerusalem
  messages:
    - "2026-01-20 11:49 עומרי: חייבים לשבת על בירה מתישהו ולחשוב על איזה מיזם"
    - "2026-01-20 11:52 Me: לגמרי, יום אחד"
    - "2026-01-20 12:02 עומרי: יאללה נדבר"
  expected: []
- id: dev-he-004
  language: he
  category: act_vs_ignore
  difficulty: hard
  scenario: promise_vs_sarcasm
  tz: Asia/Jerusalem
  messages:
    - "2026-01-21 09:11 דקלה: תוכל לסיים את כל השיפוץ עד מחר?"
    - "2026-01-21 09:14 Me: ברור, ועל הדרך אני גם אבנה לך בריכה על הגג"
    - "2026-01-21 09:22 דקלה: חחח ניסיתי"
  expected: []
- id: dev-he-005
  language: he
  category: act_vs_ignore
  difficulty: hard
  scenario: buried_promise_vs_chatter
  tz: Asia/Jerusalem
  messages:
    - "2026-10-11 08:35 אבו סאמר: יא זלמה השער עוד פעם חורק"
    - "2026-10-11 08:36 Me: עזוב אל תיגע"
    - "2026-10-11 08:37 Me: עליי. שלישי אני מחליף לו ציר"
    - "2026-10-11 08:48 אבו סאמר: تسلم אחי"
  expected:
    - {party: me, action: "להחליף ציר לשער", source: 2, due: 2026-10-13, status: waiting}
- id: dev-he-006
  language: he
  category: act_vs_ignore
  difficulty: medium
  scenario: accepted_vs_refused_request
  tz: Asia/Jerusalem
  messages:
    - "2026-08-17 11:50 Me: תוכלי להעביר לי את הקבלות עד חמישי?"
    - "2026-08-17 12:03 שוש: וואי לא יודעת, אולי, נראה איך יהיה השבוע"
    - "2026-08-17 12:05 Me: אוקיי"
  expected: []
- id: dev-he-007
  language: he
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_vague_idea
  tz: Asia/Jerusalem
  messages:
    - "2026-08-18 08:15 ר' מנדל: בעזרת השם אביא לכם את המזוזות הבדוקות מחר בלי נדר"
    - "2026-08-18 08:19 Me: יישר כוח"
  expected:
    - {party: "ר' מנדל", action: "להביא את המזוזות הבדוקות", source: 0, due: 2026-08-19, status: waiting}
- id: dev-he-008
  language: he
  category: args_deadline
  difficulty: easy
  scenario: relative_vs_calendar_date
  tz: Asia/Jerusalem
  messages:
    - "2026-06-07 08:49 Me: השמלה תהיה מוכנה אצלי ביום רביעי, אני מסיימת לך את המכפלת"
    - "2026-06-07 08:51 אורטל: תודה מאמי"
  expected:
    - {party: me, action: "לסיים את המכפלת של השמלה", source: 0, due: 2026-06-10, status: waiting}
- id: dev-he-009
  language: he
  category: args_deadline
  difficulty: easy
  scenario: relative_vs_calendar_date
  tz: Asia/Jerusalem
  messages:
    - "2026-06-08 11:35 מר ברקוביץ: שלום רב, אעביר את שכר הטרחה ב-15 ביוני. בברכה"
    - "2026-06-08 11:36 Me: תודה רבה"
  expected:
    - {party: "מר ברקוביץ", action: "להעביר את שכר הטרחה", source: 0, due: 2026-06-15, status: waiting}
- id: dev-he-010
  language: he
  category: args_deadline
  difficulty: medium
  scenario: relative_vs_calendar_date
  tz: Asia/Jerusalem
  messages:
    - "2026-01-26 11:20 נבו: מה עם הסקיצות"
    - "2026-01-26 11:30 Me: מחרתיים אצלך"
    - "2026-01-26 11:39 נבו: סבב"
  expected:
    - {party: me, action: "לשלוח את הסקיצות", source: 1, due: 2026-01-28, status: waiting}
- id: dev-he-011
  language: he
  category: args_deadline
  difficulty: medium
  scenario: range_vs_single_day
  tz: Asia/Jerusalem
  messages:
    - "2026-10-13 09:44 Me: אני אעביר לך את חוות הדעת במהלך שבוע הבא נקודה תודה על הסבלנות"
    - "2026-10-13 09:49 גב' אלמוג: בסדר גמור"
  expected:
    - {party: me, action: "להעביר את חוות הדעת", source: 0, due: 2026-10-22, status: waiting}
- id: dev-he-012
  language: he
  category: args_deadline
  difficulty: hard
  scenario: deadline_vs_other_date
  tz: Asia/Jerusalem
  messages:
    - "2026-08-09 11:32 עו\"ד פלד: הדיון ביום ה'. אבקש את התצהיר החתום יומיים לפני כן."
    - "2026-08-09 11:36 Me: רשמתי, יהיה אצלך"
  expected:
    - {party: me, action: "לשלוח את התצהיר החתום", source: 0, due: 2026-08-11, status: waiting}
- id: dev-he-013
  language: he
  category: args_deadline
  difficulty: hard
  scenario: deadline_vs_other_date
  tz: Asia/Jerusalem
  messages:
    - "2026-11-18 10:59 יוכי: עד מתי בכלל מגישים את הדוח השנתי"
    - "2026-11-18 11:08 Me: למיוצגים יש ארכות, בדרך כלל עד סוף השנה"
    - "2026-11-18 11:12 יוכי: ואחרי זה קנס?"
    - "2026-11-18 11:26 Me: כן, על כל חודש"
  expected: []
- id: dev-he-014
  language: he
  category: args_deadline
  difficulty: hard
  scenario: deadline_vs_other_date
  tz: Asia/Jerusalem
  messages:
    - "2026-08-13 09:26 שמוליק: לא שכחתי את החוב על הבשר"
    - "2026-08-13 09:26 שמוליק: היום ומחר אני טובע"
    - "2026-08-13 09:27 שמוליק: מוצ\"ש הכסף אצלך בביט"
    - "2026-08-13 09:35 Me: סגור"
  expected:
    - {party: "שמוליק", action: "להעביר בביט את החוב על הבשר", source: 2, due: 2026-08-15, status: waiting}
- id: dev-he-015
  language: he
  category: args_party
  difficulty: easy
  scenario: writer_vs_reader_owes
  tz: Asia/Jerusalem
  messages:
    - "2026-06-15 08:42 Me: תביא מחר את המקדחה?"
    - "2026-06-15 08:46 ולדי: כן אני מביא"
  expected:
    - {party: "ולדי", action: "להביא את המקדחה", source: 0, due: 2026-06-16, status: waiting}
- id: dev-he-016
  language: he
  category: args_party
  difficulty: medium
  scenario: volunteer_vs_no_taker
  tz: Asia/Jerusalem
  messages:
    - "2026-07-05 08:13 Me: מי אוסף את הפרחים מהמשתלה בשלישי?"
    - "2026-07-05 08:24 הודיה: אני לא יכולה יש לי מבחן"
    - "2026-07-05 08:29 אלמז: אני על זה"
    - "2026-07-05 08:42 Me: אלופה"
  expected:
    - {party: "אלמז", action: "לאסוף את הפרחים מהמשתלה", source: 0, due: 2026-07-07, status: waiting}
- id: dev-he-017
  language: he
  category: args_party
  difficulty: medium
  scenario: own_vs_outside_party
  tz: Asia/Jerusalem
  messages:
    - "2026-01-27 09:45 רונית: יש חדש עם המשכנתא?"
    - "2026-01-27 09:56 Me: דיברתי עם הבנק, התחייבו להוציא אישור עקרוני עד חמישי"
    - "2026-01-27 10:07 רונית: מחזיקה אצבעות"
  expected:
    - {party: third_party, action: "הבנק יוציא אישור עקרוני", source: 1, due: 2026-01-29, status: waiting}
- id: dev-he-018
  language: he
  category: args_party
  difficulty: hard
  scenario: writer_vs_reader_owes
  tz: Asia/Jerusalem
  messages:
    - "2026-06-17 09:16 טל: אז ככה, אני סוגר את ה-deck היום ואתה שולח NDA למשקיע מחר. מקובל?"
    - "2026-06-17 09:19 Me: דיל"
  expected:
    - {party: "טל", action: "לסגור את ה-deck", source: 0, due: 2026-06-17, status: waiting}
    - {party: me, action: "לשלוח NDA למשקיע", source: 0, due: 2026-06-18, status: waiting}
- id: dev-he-019
  language: he
  category: args_party
  difficulty: easy
  scenario: volunteer_vs_no_taker
  tz: Asia/Jerusalem
  messages:
    - "2026-08-13 09:47 Me: מישהו יכול לקחת משמרת בשבת?"
    - "2026-08-13 09:49 גיא: לא אני"
    - "2026-08-13 09:56 נופר: גם לא, סורי"
  expected: []
- id: dev-he-020
  language: he
  category: args_party
  difficulty: hard
  scenario: outside_promise_vs_hearsay
  tz: Asia/Jerusalem
  messages:
    - "2026-08-10 09:42 ז'קלין: הגיס שלי כבר שנתיים אומר שיצבע לי את הסלון"
    - "2026-08-10 09:56 Me: חחח מכיר את הסוג"
    - "2026-08-10 10:00 ז'קלין: המשיח יגיע קודם"
  expected: []
- id: dev-he-021
  language: he
  category: args_party
  difficulty: hard
  scenario: writer_vs_reader_owes
  tz: Asia/Jerusalem
  messages:
    - "2026-02-01 11:32 Me: תזמין אתה את הטכנאי לתנור?"
    - "2026-02-01 11:39 מוטי: אין לי את המספר שלו בכלל, אצלך הכל"
    - "2026-02-01 11:45 Me: טוב נו אני אזמין אותו היום"
  expected:
    - {party: me, action: "להזמין את הטכנאי לתנור", source: 2, due: 2026-02-01, status: waiting}
- id: dev-he-022
  language: he
  category: args_required_action
  difficulty: easy
  scenario: stated_vs_implied_action
  tz: Asia/Jerusalem
  messages:
    - "2026-07-07 09:22 Me: מחר אני מחליף לך את המצבר"
    - "2026-07-07 09:28 אסי: מלך"
  expected:
    - {party: me, action: "להחליף את המצבר", source: 0, due: 2026-07-08, status: waiting}
- id: dev-he-023
  language: he
  category: args_required_action
  difficulty: medium
  scenario: one_vs_two_actions
  tz: Asia/Jerusalem
  messages:
    - "2026-01-25 10:01 Me: היום אתקשר לקופה וברביעי אכתוב לך מכתב הפניה"
    - "2026-01-25 10:07 בלה: תודה דוקטור"
  expected:
    - {party: me, action: "להתקשר לקופה", source: 0, due: 2026-01-25, status: waiting}
    - {party: me, action: "לכתוב מכתב הפניה", source: 0, due: 2026-01-28, status: waiting}
- id: dev-he-024
  language: he
  category: args_required_action
  difficulty: medium
  scenario: one_vs_two_actions
  tz: Asia/Jerusalem
  messages:
    - "2026-08-17 11:28 Me: צריכה ממך ת\"ז, ספח ו3 תלושים"
    - "2026-08-17 11:40 ספיר: אין בעיה שולחת הערב"
  expected:
    - {party: "ספיר", action: "לשלוח ת\"ז, ספח ו3 תלושים", source: 0, due: 2026-08-17, status: waiting}
- id: dev-he-025
  language: he
  category: args_required_action
  difficulty: hard
  scenario: agreed_vs_asked_action
  tz: Asia/Jerusalem
  messages:
    - "2026-01-21 11:21 איציק: תבנה לי את הפרגולה שבוע הבא?"
    - "2026-01-21 11:30 Me: אין מצב, מפוצץ"
    - "2026-01-21 11:31 Me: מה שכן, הצעת מחיר תקבל ממני מחר"
    - "2026-01-21 11:40 איציק: יאללה גם משהו"
  expected:
    - {party: me, action: "לשלוח הצעת מחיר לפרגולה", source: 2, due: 2026-01-22, status: waiting}
- id: dev-he-026
  language: he
  category: args_required_action
  difficulty: easy
  scenario: promise_vs_information
  tz: Asia/Jerusalem
  messages:
    - "2026-01-29 08:58 מאיה: כמה להשקות את הלימון?"
    - "2026-01-29 09:11 Me: פעמיים בשבוע בקיץ, בחורף כמעט לא צריך"
    - "2026-01-29 09:15 מאיה: אה מעולה"
  expected: []
- id: dev-he-027
  language: he
  category: args_required_action
  difficulty: hard
  scenario: promise_vs_vague_idea
  tz: Asia/Jerusalem
  messages:
    - "2026-01-27 08:16 ארז: תיאורטית אם היינו מוכרים מה היית עושה"
    - "2026-01-27 08:21 Me: הייתי מביא צלם, מפרסם, עושה בית פתוח"
    - "2026-01-27 08:22 ארז: מעניין. בינתיים נשארים"
  expected: []
- id: dev-he-028
  language: he
  category: lifecycle_completion
  difficulty: easy
  scenario: promised_vs_unprompted_delivery
  tz: Asia/Jerusalem
  messages:
    - "2026-02-01 10:48 Me: אשלח חשבונית היום"
    - "2026-02-01 16:08 Me: <Media omitted>"
    - "2026-02-01 16:09 Me: הנה החשבונית"
    - "2026-02-01 16:23 קובי: קיבלתי"
  expected:
    - {party: me, action: "לשלוח חשבונית", source: 0, due: 2026-02-01, status: done}
- id: dev-he-029
  language: he
  category: lifecycle_completion
  difficulty: easy
  scenario: stated_vs_implied_completion
  tz: Asia/Jerusalem
  messages:
    - "2026-11-02 10:25 אירנה: אני משלמת על שיעור פסנתר מחר"
    - "2026-11-03 10:34 אירנה: שילמתי. спасибо!"
    - "2026-11-03 10:43 Me: הגיע, תודה"
  expected:
    - {party: "אירנה", action: "לשלם על שיעור פסנתר", source: 0, due: 2026-11-03, status: done}
- id: dev-he-030
  language: he
  category: lifecycle_completion
  difficulty: medium
  scenario: progress_vs_done
  tz: Asia/Jerusalem
  messages:
    - "2026-10-11 11:44 Me: הקליפ הערוך אצלכם עד חמישי"
    - "2026-10-13 11:05 שקד: נוו איך יוצא"
    - "2026-10-13 11:10 Me: כמעט גמור, נשאר רק צבע"
  expected:
    - {party: me, action: "לשלוח את הקליפ הערוך", source: 0, due: 2026-10-15, status: waiting}
- id: dev-he-031
  language: he
  category: lifecycle_completion
  difficulty: hard
  scenario: partial_vs_full_delivery
  tz: Asia/Jerusalem
  messages:
    - "2026-01-19 09:27 Me: תשלח לי רישיון רכב ואישור היעדר תביעות"
    - "2026-01-19 09:29 פאדי: שולח עד הערב"
    - "2026-01-19 17:17 פאדי: <Media omitted>"
    - "2026-01-19 17:17 פאדי: זה הרישיון, את השני עוד מחפש"
  expected:
    - {party: "פאדי", action: "לשלוח רישיון רכב ואישור היעדר תביעות", source: 0, due: 2026-01-19, status: waiting}
- id: dev-he-032
  language: he
  category: lifecycle_completion
  difficulty: medium
  scenario: cancelled_vs_postponed
  tz: Asia/Jerusalem
  messages:
    - "2026-11-03 08:51 חגית: תזמיני לי עוד זוג עדשות?"
    - "2026-11-03 08:56 Me: בטח מזמינה"
    - "2026-11-03 13:05 חגית: עזבי לא צריך, מצאתי קופסה שלמה במגירה"
  expected:
    - {party: me, action: "להזמין עוד זוג עדשות", source: 0, due: null, status: cancelled}
- id: dev-he-033
  language: he
  category: lifecycle_completion
  difficulty: easy
  scenario: promised_vs_unprompted_delivery
  tz: Asia/Jerusalem
  messages:
    - "2026-10-14 09:04 Me: אגב ניקיתי לך גם את הפילטר כשהייתי שם"
    - "2026-10-14 09:09 נחום: וואלה תודה רבה"
  expected: []
- id: dev-he-034
  language: he
  category: lifecycle_completion
  difficulty: hard
  scenario: stated_vs_implied_completion
  tz: Asia/Jerusalem
  messages:
    - "2026-01-27 11:00 Me: בחמישי אני מקפיצה לך את העוגה"
    - "2026-01-27 11:06 לינוי: יששש"
    - "2026-01-29 19:35 לינוי: לא נשאר ממנה פירור!!! כולם שאלו מי אפתה"
    - "2026-01-29 19:42 Me: ❤️"
  expected:
    - {party: me, action: "להקפיץ את העוגה", source: 0, due: 2026-01-29, status: done}
- id: dev-he-035
  language: he
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_second_item
  tz: Asia/Jerusalem
  messages:
    - "2026-06-07 09:02 Me: אחזיר לך את המחשב בשלישי"
    - "2026-06-09 13:15 Me: סליחה, אחזיר אותו בחמישי, החלק מתעכב"
    - "2026-06-09 13:17 דודו: בסדר"
  expected:
    - {party: me, action: "להחזיר את המחשב", source: 0, due: 2026-06-11, status: waiting}
- id: dev-he-036
  language: he
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_second_item
  tz: Asia/Jerusalem
  messages:
    - "2026-02-02 10:03 יהב: מעביר שכ\"ד ברביעי"
    - "2026-02-04 10:12 יהב: אחי המשכורת לא נכנסה, ראשון בסדר?"
    - "2026-02-04 10:17 Me: ראשון סבבה"
  expected:
    - {party: "יהב", action: "להעביר שכ\"ד", source: 0, due: 2026-02-08, status: waiting}
- id: dev-he-037
  language: he
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: new_date_vs_second_item
  tz: Asia/Jerusalem
  messages:
    - "2026-11-01 10:33 Me: ההדמיות יגיעו אלייך בשלישי"
    - "2026-11-02 10:18 Me: עדכון קטן, רביעי ולא שלישי"
    - "2026-11-02 10:19 Me: ובנפרד אכין לך גם כתב כמויות לחמישי"
    - "2026-11-02 10:28 עינב: אחלה"
  expected:
    - {party: me, action: "לשלוח את ההדמיות", source: 0, due: 2026-11-04, status: waiting}
    - {party: me, action: "להכין כתב כמויות", source: 2, due: 2026-11-05, status: waiting}
- id: dev-he-038
  language: he
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: repeat_vs_new_date
  tz: Asia/Jerusalem
  messages:
    - "2026-11-02 09:17 ברק: achi ani sholeach et hachoze be revi'i"
    - "2026-11-03 11:01 Me: od ba tochnit?"
    - "2026-11-03 11:06 ברק: ken ken machar kmo she amarti"
  expected:
    - {party: "ברק", action: "sholeach et hachoze", source: 0, due: 2026-11-04, status: waiting}
- id: dev-he-039
  language: he
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: moved_deadline_vs_moved_event
  tz: Asia/Jerusalem
  messages:
    - "2026-01-21 08:01 אביטל: ראית שדחו את השביתה לשבוע הבא"
    - "2026-01-21 08:13 Me: כן, בסוף בטח יבטלו אותה"
    - "2026-01-21 08:22 אביטל: כמו תמיד"
  expected: []
- id: dev-he-040
  language: he
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: moved_deadline_vs_moved_event
  tz: Asia/Jerusalem
  messages:
    - "2026-08-20 09:32 Me: לידיעתכם מיום ראשון הקליניקה נפתחת בתשע במקום בשמונה"
    - "2026-08-20 09:40 זהבה: תודה על העדכון"
  expected: []
- id: dev-he-041
  language: he
  category: args_party
  difficulty: easy
  scenario: writer_vs_reader_owes
  tz: Asia/Jerusalem
  messages:
    - "2026-11-01 09:07 אורטל מרכנתיל: שלום, בהמשך לפנייתך, אפיק עבורך אישור ניהול חשבון עוד היום."
    - "2026-11-01 09:13 Me: תודה אורטל"
    - "2026-11-01 09:15 אורטל מרכנתיל: בשמחה, לשירותך."
  expected:
    - {party: "אורטל מרכנתיל", action: "להפיק אישור ניהול חשבון", source: 0, due: 2026-11-01, status: waiting}
- id: dev-he-042
  language: he
  category: args_party
  difficulty: hard
  scenario: volunteer_vs_no_taker
  tz: Asia/Jerusalem
  messages:
    - "2026-07-14 19:13 אגם: מישהו צריך להתקשר לטכנאי של המקרר"
    - "2026-07-14 19:17 סבטלנה: כן הוא עושה רעש כמו טרקטור"
    - "2026-07-14 19:18 בר: נכון"
    - "2026-07-14 19:21 אגם: מישהו ממש צריך"
    - "2026-07-14 19:22 Me: המספר על הדלת"
    - "2026-07-14 19:28 סבטלנה: אני בטלפון לא מבינה אותו"
    - "2026-07-14 19:29 אגם: 🙃"
  expected: []
- id: dev-he-043
  language: he
  category: lifecycle_completion
  difficulty: hard
  scenario: partial_vs_full_delivery
  tz: Asia/Jerusalem
  messages:
    - "2026-11-01 19:16 מר אלקלעי: אעבור על פרקים א' עד ד' ואחזיר לך את תיקוניי עד יום רביעי."
    - "2026-11-01 19:17 Me: מצוין"
    - "2026-11-03 18:04 מר אלקלעי: <Media omitted>"
    - "2026-11-03 18:10 מר אלקלעי: סיימתי את שלושת הראשונים. ברביעי מתוארת אמי ז\"ל, ואני מתקדם בו לאט."
    - "2026-11-03 18:16 Me: קח את הזמן שלך"
  expected:
    - {party: "מר אלקלעי", action: "להחזיר תיקונים לפרקים א' עד ד'", source: 0, due: 2026-11-04, status: waiting}
- id: dev-he-044
  language: he
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_vague_idea
  tz: Asia/Jerusalem
  messages:
    - "2026-07-05 20:06 ג'וש: היי, sorry על השעה. אתה יכול לבדוק אם הפוליסה שלי מכסה סקי?"
    - "2026-07-05 20:07 Me: אבדוק מחר מול החברה"
    - "2026-07-05 20:10 ג'וש: מדהים. אולי גם נעשה ביטוח לכלב someday"
    - "2026-07-05 20:14 Me: חח כשתרצה"
  expected:
    - {party: me, action: "לבדוק אם הפוליסה מכסה סקי", source: 0, due: 2026-07-06, status: waiting}
- id: dev-he-045
  language: he
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: moved_deadline_vs_moved_event
  tz: Asia/Jerusalem
  messages:
    - "2026-06-16 10:14 Me: שמאות כרמל התחייבו להוציא את הדוח עד חמישי"
    - "2026-06-16 10:15 מר אלקלעי: תודה על העדכון."
    - "2026-06-18 12:18 Me: הם התקשרו עכשיו, הדוח יצא רק ביום שני"
    - "2026-06-18 12:22 מר אלקלעי: חבל, אך אין בידינו ברירה."
  expected:
    - {party: third_party, action: "שמאות כרמל יוציאו את הדוח", source: 0, due: 2026-06-22, status: waiting}
- id: dev-he-046
  language: he
  category: args_required_action
  difficulty: hard
  scenario: stated_vs_implied_action
  tz: Asia/Jerusalem
  messages:
    - "2026-02-17 13:14 הילי מהלשכה: הכחול בפולדרים יצא סגול. המנכ\"ל ראה."
    - "2026-02-17 13:16 Me: זה הקובץ, הוא הגיע ב-RGB"
    - "2026-02-17 13:17 הילי מהלשכה: לא יודעת מה זה. מה עושים?"
    - "2026-02-17 13:21 Me: או שהגרפיקאית שלכם ממירה או שאני"
    - "2026-02-17 13:22 הילי מהלשכה: היא בחופשת לידה. אתה?"
    - "2026-02-17 13:24 Me: אני. עד הערב"
    - "2026-02-17 13:25 הילי מהלשכה: 🙏"
  expected:
    - {party: me, action: "להמיר את הקובץ של הפולדרים", source: 4, due: 2026-02-17, status: waiting}
- id: dev-he-047
  language: he
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: moved_deadline_vs_moved_event
  tz: Asia/Jerusalem
  messages:
    - "2026-02-04 14:08 יפתח: שמעתי שהשוק של שישי עובר לחניון"
    - "2026-02-04 14:09 Me: רק בקיץ, ומשמונה במקום משבע"
    - "2026-02-04 14:13 יפתח: ואחר כך יחזירו, ואחר כך ידחו"
    - "2026-02-04 14:15 Me: כנראה. ממילא לא לקחנו דוכן השנה"
    - "2026-02-04 14:16 יפתח: אני עוקב בשביל המתח"
  expected: []
- id: dev-he-048
  language: he
  category: args_required_action
  difficulty: medium
  scenario: stated_vs_implied_action
  tz: Asia/Jerusalem
  messages:
    - "2026-11-16 15:22 מנדי: יש טעות בברכונים, כתוב \"ריבקה\" במקום \"רבקה\""
    - "2026-11-16 15:25 Me: אוי. טעות שלנו"
    - "2026-11-16 15:28 Me: אדפיס את כולם מחדש על חשבוני"
    - "2026-11-16 15:30 מנדי: תזכו למצוות"
  expected:
    - {party: me, action: "להדפיס את הברכונים מחדש", source: 2, due: null, status: waiting}
- id: dev-he-049
  language: he
  category: args_deadline
  difficulty: medium
  scenario: range_vs_single_day
  tz: Asia/Jerusalem
  messages:
    - "2026-07-12 15:18 אורטל מרכנתיל: בהמשך לבקשתך מיום 6.7, אזכה את חשבונך בגין העמלות עד סוף החודש."
    - "2026-07-12 15:20 Me: כל ה-340?"
    - "2026-07-12 15:23 אורטל מרכנתיל: אכן, מלוא הסכום."
  expected:
    - {party: "אורטל מרכנתיל", action: "לזכות את החשבון בגין העמלות", source: 0, due: 2026-07-31, status: waiting}
- id: dev-he-050
  language: he
  category: act_vs_ignore
  difficulty: easy
  scenario: accepted_vs_ignored_request
  tz: Asia/Jerusalem
  messages:
    - "2026-05-13 13:09 Me: אגם, תוכלי להדביק מחירים על הסחלבים היום?"
    - "2026-05-13 13:12 אגם: ברורר עליי"
    - "2026-05-13 13:18 Me: אלופה"
  expected:
    - {party: "אגם", action: "להדביק מחירים על הסחלבים", source: 0, due: 2026-05-13, status: waiting}
- id: dev-he-051
  language: he
  category: args_deadline
  difficulty: medium
  scenario: deadline_vs_other_date
  tz: Asia/Jerusalem
  messages:
    - "2026-10-12 13:19 סבטלנה: ביטוח של אוטו שלי עד מתי הוא?"
    - "2026-10-12 13:20 Me: בתוקף עד 31 בדצמבר, חידשנו בינואר"
    - "2026-10-12 13:24 סבטלנה: אה יופי. חשבתי נגמר ביום חמישי, לא ישנתי"
    - "2026-10-12 13:25 Me: הכל בסדר"
  expected: []
- id: dev-he-052
  language: he
  category: lifecycle_completion
  difficulty: hard
  scenario: stated_vs_implied_completion
  tz: Asia/Jerusalem
  messages:
    - "2026-01-26 14:00 Me: ציון שכחת אצלי את העגלה והיא חוסמת לי את הכניסה, תיקח אותה עד מחר?"
    - "2026-01-26 14:03 ציון הובלות: לוקח לוקח אל תדאג"
    - "2026-01-27 07:15 Me: איפה העגלה?? גנבו אותה?"
    - "2026-01-27 07:16 ציון הובלות: איזה גנבו עברתי בחמש בבוקר לא רציתי להעיר אותך היא אצלי על המשאית"
    - "2026-01-27 07:17 Me: כמעט התקשרתי למשטרה"
  expected:
    - {party: "ציון הובלות", action: "לקחת את העגלה", source: 0, due: 2026-01-27, status: done}
- id: dev-he-053
  language: he
  category: args_party
  difficulty: medium
  scenario: writer_vs_reader_owes
  tz: Asia/Jerusalem
  messages:
    - "2026-11-19 13:15 הילי מהלשכה: הוספתי את אורטל. מי שולח לי את הערבות הבנקאית?"
    - "2026-11-19 13:19 Me: חשבתי שזה הולך ישר מהבנק"
    - "2026-11-19 13:20 אורטל מרכנתיל: שלום לכולם. המסמך נמסר ללקוח בלבד ולא לצד ג'."
    - "2026-11-19 13:21 Me: הוא כבר אצלי במגירה, אז אני אסרוק לך היום"
    - "2026-11-19 13:24 הילי מהלשכה: סוף סוף."
    - "2026-11-19 17:17 Me: <Media omitted>"
    - "2026-11-19 17:18 הילי מהלשכה: התקבל"
  expected:
    - {party: me, action: "לסרוק את הערבות הבנקאית", source: 3, due: 2026-11-19, status: done}
- id: dev-he-054
  language: he
  category: args_deadline
  difficulty: easy
  scenario: relative_vs_calendar_date
  tz: Asia/Jerusalem
  messages:
    - "2026-01-18 12:17 Me: מתי תביא את הקבלות של הדלק?"
    - "2026-01-18 12:19 בר: שלישי"
    - "2026-01-18 12:23 Me: סגרנו"
  expected:
    - {party: "בר", action: "להביא את הקבלות של הדלק", source: 1, due: 2026-01-20, status: waiting}
- id: dev-he-055
  language: he
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_whereabouts
  tz: Asia/Jerusalem
  messages:
    - "2026-02-16 08:08 Me: אתה בחממה?"
    - "2026-02-16 08:11 בר: כן"
    - "2026-02-16 08:12 Me: חם שם?"
    - "2026-02-16 08:15 בר: אימים"
  expected: []
- id: dev-he-056
  language: he
  category: args_party
  difficulty: easy
  scenario: writer_vs_reader_owes
  tz: Asia/Jerusalem
  messages:
    - "2026-06-02 10:19 מזל: מאמי תשלחי לי את המחירון של המגשים?"
    - "2026-06-02 10:21 Me: כן, אשלח לך בערב"
    - "2026-06-02 10:22 מזל: תבורכי 🙏"
  expected:
    - {party: me, action: "לשלוח את המחירון של המגשים", source: 0, due: 2026-06-02, status: waiting}
- id: dev-he-057
  language: he
  category: args_deadline
  difficulty: hard
  scenario: promise_vs_forecast
  tz: Asia/Jerusalem
  messages:
    - "2026-02-03 14:05 מר אלקלעי: התוכל לומר לי מתי יפרח הלימון ששתלתם?"
    - "2026-02-03 14:06 Me: בדרך כלל תוך חודש חודשיים. בחמישי אמור לרדת גשם וזה יעשה לו טוב"
    - "2026-02-03 14:07 מר אלקלעי: אמתין אפוא. בגילי לומדים סבלנות."
  expected: []
- id: dev-he-058
  language: he
  category: args_party
  difficulty: easy
  scenario: promise_vs_information
  tz: Asia/Jerusalem
  messages:
    - "2026-07-06 16:19 Me: של מי הקסדה שעל הדלפק?"
    - "2026-07-06 16:20 אגם: לא שליי"
    - "2026-07-06 16:22 בר: יפתח"
    - "2026-07-06 16:23 יפתח: שלי. היא אוהבת את הנוף שם"
  expected: []
- id: dev-he-059
  language: he
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_second_item
  tz: Asia/Jerusalem
  messages:
    - "2026-05-11 08:00 Me: תחזיר את הסולם מחר?"
    - "2026-05-11 08:03 בר: סבבה"
    - "2026-05-12 09:16 בר: רביעי?"
    - "2026-05-12 09:17 Me: יאללה רביעי"
  expected:
    - {party: "בר", action: "להחזיר את הסולם", source: 0, due: 2026-05-13, status: waiting}
- id: dev-he-060
  language: he
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: new_date_vs_second_item
  tz: Asia/Jerusalem
  messages:
    - "2026-11-01 09:22 אורטל מרכנתיל: אחזור אליך עם תשובת ועדת האשראי ביום ג'."
    - "2026-11-01 09:25 Me: מחכה"
    - "2026-11-03 14:10 אורטל מרכנתיל: הוועדה לא התכנסה היום. אעדכן אותך בהחלטה ביום ה'."
    - "2026-11-03 14:11 Me: אורטל, הספק לוחץ"
    - "2026-11-04 09:00 אורטל מרכנתיל: הצלחתי להכניס את התיק לדיון מוקדם, כך שהתשובה תימסר לך כבר היום."
    - "2026-11-04 09:01 Me: את גדולה"
  expected:
    - {party: "אורטל מרכנתיל", action: "לחזור עם תשובת ועדת האשראי", source: 0, due: 2026-11-04, status: waiting}
- id: dev-he-061
  language: he
  category: act_vs_ignore
  difficulty: hard
  scenario: accepted_vs_refused_request
  tz: Asia/Jerusalem
  messages:
    - "2026-11-17 12:12 Me: מנדי יש מצב שתסגור את החוב השבוע?"
    - "2026-11-17 12:13 מנדי: קשה לי להתחייב. אם ייכנס משהו מהישיבה אז אולי, אבל אל תבנה ע\"ז"
    - "2026-11-17 12:14 Me: הבנתי"
    - "2026-11-17 12:15 מנדי: בשו\"ט ותודה על הסבלנות"
  expected: []
- id: dev-he-062
  language: he
  category: lifecycle_completion
  difficulty: medium
  scenario: promised_vs_unprompted_delivery
  tz: Asia/Jerusalem
  messages:
    - "2026-10-22 15:05 יפתח: זהו. סיימתי. גמרתי. עשיתי את זה"
    - "2026-10-22 15:06 Me: את מה"
    - "2026-10-22 15:12 יפתח: חצי מרתון. שעתיים ושמונה"
    - "2026-10-22 15:14 Me: כל הכבוד! לא ידעתי שאתה רץ"
  expected: []
- id: dev-he-063
  language: he
  category: args_required_action
  difficulty: medium
  scenario: one_vs_two_actions
  tz: Asia/Jerusalem
  messages:
    - "2026-11-17 11:02 סבטלנה: התנור למטה שורף בצד שמאל"
    - "2026-11-17 11:03 Me: שוב? זה האטם בדלת"
    - "2026-11-17 11:04 סבטלנה: אני מסובבת מגשים כל חמש דקות, זה לא חיים"
    - "2026-11-17 11:07 Me: צודקת. אני קונה אטם חדש היום ומחר מרכיבה אותו"
    - "2026-11-17 15:24 Me: קניתי, הוא באוטו"
    - "2026-11-17 15:30 סבטלנה: סלבה בוגו"
  expected:
    - {party: me, action: "לקנות אטם חדש", source: 3, due: 2026-11-17, status: done}
    - {party: me, action: "להרכיב את האטם", source: 3, due: 2026-11-18, status: waiting}
- id: dev-he-064
  language: he
  category: args_required_action
  difficulty: medium
  scenario: one_vs_two_actions
  tz: Asia/Jerusalem
  messages:
    - "2026-03-08 08:10 הילי מהלשכה: עדכון: מחתימה את המנכ\"ל על ההזמנה היום. לוגו בווקטור שולחת מחר."
    - "2026-03-08 08:11 Me: מעולה, PDF זה בסדר"
    - "2026-03-08 08:14 הילי מהלשכה: 👍"
  expected:
    - {party: "הילי מהלשכה", action: "להחתים את המנכ\"ל על ההזמנה", source: 0, due: 2026-03-08, status: waiting}
    - {party: "הילי מהלשכה", action: "לשלוח לוגו בווקטור", source: 0, due: 2026-03-09, status: waiting}
- id: dev-he-065
  language: he
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: moved_deadline_vs_moved_event
  tz: Asia/Jerusalem
  messages:
    - "2026-06-09 16:05 אגם: החתונה של בת דודה שלי עברה משני לרביעי"
    - "2026-06-09 16:06 Me: את בכל מקרה לא במשמרת בשבוע הבא"
    - "2026-06-09 16:10 אגם: נכוןן סתם משתפת"
  expected: []
- id: dev-he-066
  language: he
  category: args_required_action
  difficulty: hard
  scenario: stated_vs_implied_action
  tz: Asia/Jerusalem
  messages:
    - "2026-01-22 08:00 וסים: המסור שלך חותך עקום, ראיתי בפינות"
    - "2026-01-22 08:01 Me: יודע, הלהב צריך השחזה ואין לי למי לתת"
    - "2026-01-22 08:05 וסים: ח'לס, זה עליי. ביום שני"
    - "2026-01-22 08:09 Me: אין עליך"
  expected:
    - {party: "וסים", action: "השחזה ללהב של המסור", source: 2, due: 2026-01-26, status: waiting}
- id: dev-he-067
  language: he
  category: args_party
  difficulty: easy
  scenario: volunteer_vs_no_taker
  tz: Asia/Jerusalem
  messages:
    - "2026-02-04 07:23 Me: מי פותח את המשתלה מחר?"
    - "2026-02-04 07:27 בר: אני"
    - "2026-02-04 07:29 אגם: יששש אני ישנה"
  expected:
    - {party: "בר", action: "לפתוח את המשתלה", source: 1, due: 2026-02-05, status: waiting}
- id: dev-he-068
  language: he
  category: lifecycle_completion
  difficulty: medium
  scenario: progress_vs_done
  tz: Asia/Jerusalem
  messages:
    - "2026-02-03 08:18 Me: תכיני 200 עוגיות לאירוע עד חמישי?"
    - "2026-02-03 08:21 סבטלנה: אני אכין"
    - "2026-02-04 13:09 סבטלנה: כבר יש 150, כמעט גמרתי"
    - "2026-02-04 13:15 Me: מהממת"
  expected:
    - {party: "סבטלנה", action: "להכין 200 עוגיות לאירוע", source: 0, due: 2026-02-05, status: waiting}
- id: dev-he-069
  language: he
  category: act_vs_ignore
  difficulty: hard
  scenario: promise_vs_whereabouts
  tz: Asia/Jerusalem
  messages:
    - "2026-11-05 16:13 סבטלנה: אני שבוע הבא אצל אמא בחיפה, רק שתדעי"
    - "2026-11-05 16:14 Me: בסדר גמור, תמסרי לה ד\"ש"
    - "2026-11-05 16:17 סבטלנה: תודה. מתכון של מדוביק אני לא שכחתי, כותבת לך בשבת בעברית"
    - "2026-11-05 16:19 Me: יש! אולי עוד נכניס אותו לתפריט"
  expected:
    - {party: "סבטלנה", action: "לכתוב מתכון של מדוביק", source: 2, due: 2026-11-07, status: waiting}
- id: dev-he-070
  language: he
  category: args_party
  difficulty: medium
  scenario: writer_vs_reader_owes
  tz: Asia/Jerusalem
  messages:
    - "2026-06-21 14:05 מנדי: בס\"ד. אני מעביר לך את נוסח ההזמנה הערב בל\"נ"
    - "2026-06-21 14:09 Me: מצוין, ואני אכין לך סקיצה עד רביעי"
    - "2026-06-21 14:10 מנדי: יישר כח"
  expected:
    - {party: "מנדי", action: "להעביר את נוסח ההזמנה", source: 0, due: 2026-06-21, status: waiting}
    - {party: me, action: "להכין סקיצה", source: 1, due: 2026-06-24, status: waiting}
- id: dev-he-071
  language: he
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_pleasantry
  tz: Asia/Jerusalem
  messages:
    - "2026-10-16 12:12 מזל: החלות היום משהו משהו כל הבניין מריח 🥰"
    - "2026-10-16 12:18 Me: תודה מזל, עשית לי את היום"
    - "2026-10-16 12:19 מזל: שתהיה לך רק פרנסה טובה נשמה שבת שלום"
    - "2026-10-16 12:21 Me: שבת שלום ומבורך"
  expected: []
- id: dev-he-072
  language: he
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_whereabouts
  tz: Asia/Jerusalem
  messages:
    - "2026-07-09 09:10 ציון הובלות: אתה לא מאמין מה היה לי הבוקר פסנתר קומה רביעית בלי מעלית והגברת אומרת לי רק תיזהר על הקיר"
    - "2026-07-09 09:13 Me: ונזהרת?"
    - "2026-07-09 09:19 ציון הובלות: על הקיר כן על הגב פחות עכשיו אני נוסע הביתה לשכב עד יום ראשון"
    - "2026-07-09 09:20 אגם: ציון אתה צריך טיקטוק"
    - "2026-07-09 09:26 ציון הובלות: הבן שלי גם אומר"
    - "2026-07-09 09:28 Me: תרגיש טוב"
  expected: []
- id: dev-he-073
  language: he
  category: lifecycle_completion
  difficulty: hard
  scenario: promised_vs_unprompted_delivery
  tz: Asia/Jerusalem
  messages:
    - "2026-07-08 11:23 הילי מהלשכה: <Media omitted>"
    - "2026-07-08 11:29 הילי מהלשכה: מצ\"ב תמונות מהערב. לידיעה בלבד."
    - "2026-07-08 11:30 Me: הגיע, תודה. השלטים יצאו יפה"
    - "2026-07-08 11:34 הילי מהלשכה: כולם שאלו מי הדפיס."
  expected: []
- id: dev-he-074
  language: he
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_second_item
  tz: Asia/Jerusalem
  messages:
    - "2026-11-15 10:23 מנדי: אעביר את התשלום על הפנקסים ברביעי"
    - "2026-11-15 10:27 Me: תודה"
    - "2026-11-16 13:17 מנדי: התשלום ברביעי כמדובר. חוץ מזה אביא לך בחמישי דוגמה של הנייר שהרב רוצה"
    - "2026-11-16 13:21 Me: מצוין"
  expected:
    - {party: "מנדי", action: "להעביר את התשלום על הפנקסים", source: 0, due: 2026-11-18, status: waiting}
    - {party: "מנדי", action: "להביא דוגמה של הנייר", source: 2, due: 2026-11-19, status: waiting}
- id: dev-he-075
  language: he
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: new_date_vs_second_item
  tz: Asia/Jerusalem
  messages:
    - "2026-07-13 10:04 Me: אגם, תצלמי לי את הסוקולנטים לאתר? עד רביעי"
    - "2026-07-13 10:05 אגם: כןן"
    - "2026-07-14 12:04 Me: ואם את כבר עם המצלמה, גם את הקקטוסים באותו סיבוב"
    - "2026-07-14 12:06 אגם: סבבה אבל אז זה חמישי הכל ביחד"
    - "2026-07-14 12:07 Me: מקובל"
    - "2026-07-16 11:00 אגם: האור פה מושלםם מתחילה"
  expected:
    - {party: "אגם", action: "לצלם את הסוקולנטים והקקטוסים לאתר", source: 0, due: 2026-07-16, status: waiting}
- id: dev-he-076
  language: he
  category: args_party
  difficulty: hard
  scenario: own_vs_outside_party
  tz: Asia/Jerusalem
  messages:
    - "2026-11-18 11:22 ציון הובלות: דיברתי עם המצבעה של אבו חנא הוא אומר לי אני מוציא לך את המסגרות ביום ראשון מילה שלי אז זה עליו ואני מצידי מחזיר לך היום את הרצועות שלקחתי"
    - "2026-11-18 11:24 Me: סגור. העיקר שלא ימרח אותנו"
    - "2026-11-18 11:25 ציון הובלות: הוא בסדר הוא"
  expected:
    - {party: third_party, action: "המצבעה של אבו חנא תוציא את המסגרות", source: 0, due: 2026-11-22, status: waiting}
    - {party: "ציון הובלות", action: "להחזיר את הרצועות", source: 0, due: 2026-11-18, status: waiting}
- id: dev-he-077
  language: he
  category: lifecycle_completion
  difficulty: medium
  scenario: stated_vs_implied_completion
  tz: Asia/Jerusalem
  messages:
    - "2026-10-18 12:10 Me: אשלח לך את דפי ההגהה עם שליח עד שלישי"
    - "2026-10-18 12:13 מר אלקלעי: אצפה להם."
    - "2026-10-20 16:04 מר אלקלעי: המעטפה הונחה זה עתה על שולחני. האות גדולה ונוחה, תודה."
    - "2026-10-20 16:05 Me: קריאה נעימה"
  expected:
    - {party: me, action: "לשלוח את דפי ההגהה עם שליח", source: 0, due: 2026-10-20, status: done}
- id: dev-he-078
  language: he
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: cancelled_vs_postponed
  tz: Asia/Jerusalem
  messages:
    - "2026-03-11 12:22 מנדי: תדפיס לי 300 מודעות לשיעור של יום ג'?"
    - "2026-03-11 12:23 Me: כן, מחר מוכן"
    - "2026-03-11 17:18 מנדי: עצור! הרב טס לחו\"ל, אין שיעור, לא להדפיס"
    - "2026-03-11 17:22 Me: מזל שלא התחלתי"
  expected:
    - {party: me, action: "להדפיס 300 מודעות לשיעור", source: 0, due: 2026-03-12, status: cancelled}
- id: dev-he-079
  language: he
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: cancelled_vs_postponed
  tz: Asia/Jerusalem
  messages:
    - "2026-06-21 16:06 מזל: אני אביא לך בשלישי את התבניות של אמא שלי"
    - "2026-06-21 16:07 Me: איזה כיף"
    - "2026-06-22 11:22 Me: מזל עזבי את התבניות, הן לא נכנסות לתנור החדש"
    - "2026-06-22 11:23 מזל: טוב נשמה. אבל את הכסף על העוגה אני מעבירה לך מחר ואל תתווכחי"
    - "2026-06-22 11:29 Me: לא מתווכחת 😊"
  expected:
    - {party: "מזל", action: "להביא את התבניות של אמא", source: 0, due: 2026-06-23, status: cancelled}
    - {party: "מזל", action: "להעביר את הכסף על העוגה", source: 3, due: 2026-06-23, status: waiting}
- id: dev-he-080
  language: he
  category: args_required_action
  difficulty: hard
  scenario: promise_vs_information
  tz: Asia/Jerusalem
  messages:
    - "2026-02-02 18:12 מזל: מה עושים עם הסחלב שקניתי אצלכם שלא ימות לי 😩"
    - "2026-02-02 18:13 Me: משקים פעם בשבוע, מרחיקים מהמזגן, וגוזמים את הגבעול כשהוא מתייבש"
    - "2026-02-02 18:14 מזל: וואי ואני כל יום נותנת לו כוס מים כמו ילד"
    - "2026-02-02 18:17 Me: זה ההסבר 🙂"
  expected: []
- id: dev-he-081
  language: he
  category: args_deadline
  difficulty: medium
  scenario: deadline_vs_other_date
  tz: Asia/Jerusalem
  messages:
    - "2026-08-20 11:19 מנדי: לגבי הרשימה של המוזמנים, בשישי אני לא מספיק"
    - "2026-08-20 11:21 מנדי: אשלח במוצ\"ש בעז\"ה"
    - "2026-08-20 11:27 Me: אין לחץ, שבת שלום"
  expected:
    - {party: "מנדי", action: "לשלוח את הרשימה של המוזמנים", source: 1, due: 2026-08-22, status: waiting}
- id: dev-he-082
  language: he
  category: args_required_action
  difficulty: medium
  scenario: accepted_vs_refused_request
  tz: Asia/Jerusalem
  messages:
    - "2026-06-25 10:02 אורטל מרכנתיל: שלום, האם תרצה שאפתח עבורך פיקדון חודשי על היתרה בעו\"ש?"
    - "2026-06-25 10:03 Me: מה הריבית?"
    - "2026-06-25 10:07 אורטל מרכנתיל: 3.1% במונחים שנתיים."
    - "2026-06-25 10:13 Me: לא תודה, אני צריך את הכסף נזיל"
    - "2026-06-25 10:14 אורטל מרכנתיל: בסדר גמור, נשאר ללא שינוי."
  expected: []
- id: dev-he-083
  language: he
  category: lifecycle_completion
  difficulty: medium
  scenario: stated_vs_implied_completion
  tz: Asia/Jerusalem
  messages:
    - "2026-10-19 10:05 וסים: מחר אני שולח לך את הזיכוי על הברגים"
    - "2026-10-19 10:07 Me: תודה"
    - "2026-10-20 11:10 וסים: <Media omitted>"
    - "2026-10-20 11:13 וסים: תפדל"
    - "2026-10-20 11:17 Me: 👌"
  expected:
    - {party: "וסים", action: "לשלוח את הזיכוי על הברגים", source: 0, due: 2026-10-20, status: done}
- id: dev-he-084
  language: he
  category: act_vs_ignore
  difficulty: medium
  scenario: accepted_vs_refused_request
  tz: Asia/Jerusalem
  messages:
    - "2026-02-17 17:03 מנדי: יש לנו ערב התרמה לגמ\"ח, תוכל לתרום את הדפסת הכרטיסים?"
    - "2026-02-17 17:07 Me: השנה כבר תרמתי לשלושה מקומות, לא אוכל"
    - "2026-02-17 17:08 מנדי: אפילו חצי?"
    - "2026-02-17 17:09 Me: מצטער מנדי, באמת שלא"
    - "2026-02-17 17:13 מנדי: מובן. העיקר הבריאות"
  expected: []
- id: dev-he-085
  language: he
  category: lifecycle_completion
  difficulty: hard
  scenario: progress_vs_done
  tz: Asia/Jerusalem
  messages:
    - "2026-06-16 07:08 Me: בר, תדשן היום את ההדרים. אגם, תתקשרי היום לספק של העציצים"
    - "2026-06-16 07:14 בר: טוב"
    - "2026-06-16 07:16 אגם: סגורר"
    - "2026-06-16 13:23 אגם: הוא חפר לי עשרים דקות על הנכדים שלו אבל המחיר נשאר אותו דבר"
    - "2026-06-16 13:24 Me: יפה. בר?"
    - "2026-06-16 13:30 בר: באמצע"
    - "2026-06-16 13:36 Me: אוקיי"
  expected:
    - {party: "בר", action: "לדשן את ההדרים", source: 0, due: 2026-06-16, status: waiting}
    - {party: "אגם", action: "להתקשר לספק של העציצים", source: 0, due: 2026-06-16, status: done}
- id: dev-he-086
  language: he
  category: args_deadline
  difficulty: hard
  scenario: deadline_vs_other_date
  tz: Asia/Jerusalem
  messages:
    - "2026-05-13 10:15 יפתח: השארתי אצלך את המחשב של ההשקיה בשבוע שעבר"
    - "2026-05-13 10:16 Me: ראיתי, הוא לא מתוכנת"
    - "2026-05-13 10:17 יפתח: אתכנת אותו. לא היום ולא מחר, ואת שישי שבת אני מקדיש לערסל. ביום הראשון שאחרי זה"
    - "2026-05-13 10:20 Me: דרך ארוכה להגיד ראשון"
    - "2026-05-13 10:26 יפתח: אני בתשלום לפי שעה"
  expected:
    - {party: "יפתח", action: "לתכנת את המחשב של ההשקיה", source: 2, due: 2026-05-17, status: waiting}
- id: dev-he-087
  language: he
  category: args_deadline
  difficulty: easy
  scenario: relative_vs_calendar_date
  tz: Asia/Jerusalem
  messages:
    - "2026-06-08 10:03 מר אלקלעי: מתי, להערכתך, יהיו העותקים בידיי?"
    - "2026-06-08 10:09 Me: אני אספק לך את כל המאה עד 23 ביוני"
    - "2026-06-08 10:10 מר אלקלעי: מצוין. רשמתי ביומני."
  expected:
    - {party: me, action: "לספק את כל מאה העותקים", source: 1, due: 2026-06-23, status: waiting}
- id: dev-he-088
  language: he
  category: act_vs_ignore
  difficulty: easy
  scenario: buried_promise_vs_chatter
  tz: Asia/Jerusalem
  messages:
    - "2026-05-10 10:11 מר אלקלעי: שלום רב. עיינתי בדוגמת הכריכה והיא נאה בעיניי עד מאוד."
    - "2026-05-10 10:14 Me: איזה יופי, שמח לשמוע"
    - "2026-05-10 10:17 מר אלקלעי: את ההקדמה לספר אשלח אליך ביום שלישי. בברכה, נ. אלקלעי"
  expected:
    - {party: "מר אלקלעי", action: "לשלוח את ההקדמה לספר", source: 2, due: 2026-05-12, status: waiting}
- id: dev-he-089
  language: he
  category: lifecycle_completion
  difficulty: easy
  scenario: promised_vs_unprompted_delivery
  tz: Asia/Jerusalem
  messages:
    - "2026-06-01 09:18 Me: תשלח לי צילום רישיון היום?"
    - "2026-06-01 09:19 בר: כן"
    - "2026-06-01 12:15 בר: <Media omitted>"
    - "2026-06-01 12:17 Me: קיבלתי תודה"
  expected:
    - {party: "בר", action: "לשלוח צילום רישיון", source: 0, due: 2026-06-01, status: done}
- id: dev-he-090
  language: he
  category: args_deadline
  difficulty: medium
  scenario: range_vs_single_day
  tz: Asia/Jerusalem
  messages:
    - "2026-02-03 09:23 הילי מהלשכה: מבקשת הצעה לביטוח נושאי משרה. שבוע הבא בסדר?"
    - "2026-02-03 09:27 Me: כן, תקבלי במהלך שבוע הבא"
    - "2026-02-03 09:28 הילי מהלשכה: תודה. מחר אני לא זמינה."
  expected:
    - {party: me, action: "לשלוח הצעה לביטוח נושאי משרה", source: 0, due: 2026-02-12, status: waiting}
- id: dev-he-091
  language: he
  category: args_required_action
  difficulty: easy
  scenario: promise_vs_information
  tz: Asia/Jerusalem
  messages:
    - "2026-05-31 13:11 ג'וש: מה זה \"השתתפות עצמית\"?"
    - "2026-05-31 13:12 Me: מה שאתה משלם מהכיס לפני שהביטוח נכנס"
    - "2026-05-31 13:13 ג'וש: אה deductible! חשבתי זה משהו עם פסיכולוג"
    - "2026-05-31 13:16 Me: לפעמים גם"
  expected: []
- id: dev-he-092
  language: he
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_second_item
  tz: Asia/Jerusalem
  messages:
    - "2026-11-15 11:02 Me: אשלח לך את ההדמיה של הגינה בשלישי"
    - "2026-11-15 11:04 ג'וש: awesome"
    - "2026-11-17 10:17 Me: ג'וש סליחה, ההדמיה נדחית לחמישי"
    - "2026-11-17 10:20 ג'וש: אין בעיה"
  expected:
    - {party: me, action: "לשלוח את ההדמיה של הגינה", source: 0, due: 2026-11-19, status: waiting}
- id: dev-he-093
  language: he
  category: args_deadline
  difficulty: easy
  scenario: relative_vs_calendar_date
  tz: Asia/Jerusalem
  messages:
    - "2026-06-02 15:03 אגם: אני אעלה את הפוסט על הקרואסונים מחר בבוקרר"
    - "2026-06-02 15:06 Me: עם התמונה של הפיסטוק?"
    - "2026-06-02 15:10 אגם: אלא מה 💚"
  expected:
    - {party: "אגם", action: "להעלות את הפוסט על הקרואסונים", source: 0, due: 2026-06-03, status: waiting}
- id: dev-he-094
  language: he
  category: args_required_action
  difficulty: hard
  scenario: agreed_vs_asked_action
  tz: Asia/Jerusalem
  messages:
    - "2026-01-21 09:22 מר אלקלעי: אודה לך אם תשלח את הפוליסה בפקס."
    - "2026-01-21 09:24 Me: אין לנו כבר פקס לצערי. במקום זה אדפיס לך עותק ואשים בתיבת הדואר שלך מחר, מתאים?"
    - "2026-01-21 09:27 מר אלקלעי: אף טוב מזה. תודה."
  expected:
    - {party: me, action: "לשים עותק של הפוליסה בתיבת הדואר", source: 1, due: 2026-01-22, status: waiting}
- id: dev-he-095
  language: he
  category: act_vs_ignore
  difficulty: medium
  scenario: buried_promise_vs_chatter
  tz: Asia/Jerusalem
  messages:
    - "2026-07-13 11:14 וסים: אהלן חביבי, איך הילדים"
    - "2026-07-13 11:15 Me: גדלים. איך היה בחתונה?"
    - "2026-07-13 11:16 וסים: ואללה 900 איש, עוד לא התאוששתי"
    - "2026-07-13 11:20 וסים: אה והפרופילים השחורים, אני מוריד לך אותם ברביעי"
    - "2026-07-13 11:26 Me: מעולה, ומברוק שוב"
  expected:
    - {party: "וסים", action: "להוריד את הפרופילים השחורים", source: 3, due: 2026-07-15, status: waiting}
- id: dev-he-096
  language: he
  category: args_deadline
  difficulty: easy
  scenario: deadline_vs_other_date
  tz: Asia/Jerusalem
  messages:
    - "2026-02-04 18:15 מזל: איזה יום יוצא ערב ראש חודש?"
    - "2026-02-04 18:16 Me: נדמה לי שלישי, לא בטוחה"
    - "2026-02-04 18:19 מזל: טוב זה סתם ויכוח עם אחותי 😘"
  expected: []
- id: dev-he-097
  language: he
  category: lifecycle_completion
  difficulty: easy
  scenario: stated_vs_implied_completion
  tz: Asia/Jerusalem
  messages:
    - "2026-07-12 10:05 סבטלנה: אני שוטפת היום את המקפיא הגדול"
    - "2026-07-12 10:06 Me: תודה, הגיע הזמן"
    - "2026-07-12 14:12 סבטלנה: הכל, מקפיא נקי. מצאתי שם בצק מחנוכה"
    - "2026-07-12 14:15 Me: 🙈"
  expected:
    - {party: "סבטלנה", action: "לשטוף את המקפיא הגדול", source: 0, due: 2026-07-12, status: done}
- id: dev-he-098
  language: he
  category: lifecycle_completion
  difficulty: easy
  scenario: promised_vs_unprompted_delivery
  tz: Asia/Jerusalem
  messages:
    - "2026-02-18 14:03 אגם: סידרתי את כל המדף של הזרעים לפי אלף בית סתם כי בא לי"
    - "2026-02-18 14:06 Me: וואו"
    - "2026-02-18 14:09 אגם: אני יודעתתת"
  expected: []
- id: dev-he-099
  language: he
  category: act_vs_ignore
  difficulty: hard
  scenario: accepted_vs_refused_request
  tz: Asia/Jerusalem
  messages:
    - "2026-08-17 14:11 הילי מהלשכה: צריכה 50 תגי שם לחמישי. אפשרי?"
    - "2026-08-17 14:14 Me: אתם הורגים אותי עם הרגע האחרון"
    - "2026-08-17 14:20 הילי מהלשכה: יודעת. סליחה."
    - "2026-08-17 14:21 Me: נו טוב, מתי אמרתי לך לא"
    - "2026-08-17 14:22 הילי מהלשכה: מלך"
  expected:
    - {party: me, action: "להכין 50 תגי שם", source: 0, due: 2026-08-20, status: waiting}
- id: dev-he-100
  language: he
  category: args_deadline
  difficulty: hard
  scenario: deadline_vs_other_date
  tz: Asia/Jerusalem
  messages:
    - "2026-01-26 07:21 ציון הובלות: תשמע היום אני באילת מחר יש לי טסט למשאית ברביעי הבת שלי מתגייסת אז את הוויטרינה אני מביא לך יום אחרי הגיוס על הבוקר"
    - "2026-01-26 07:25 Me: בהצלחה לה!"
    - "2026-01-26 07:26 ציון הובלות: תודה אחי אשתי כבר בוכה משבת"
  expected:
    - {party: "ציון הובלות", action: "להביא את הוויטרינה", source: 0, due: 2026-01-29, status: waiting}
- id: dev-he-101
  language: he
  category: lifecycle_completion
  difficulty: easy
  scenario: stated_vs_implied_completion
  tz: Asia/Jerusalem
  messages:
    - "2026-10-13 09:14 Me: וסים תחתוך לי היום שש זוויות של 40?"
    - "2026-10-13 09:18 וסים: חותך"
    - "2026-10-13 12:18 וסים: חתוכות וקשורות, ליד השער"
    - "2026-10-13 12:19 Me: תודה אח"
  expected:
    - {party: "וסים", action: "לחתוך שש זוויות של 40", source: 0, due: 2026-10-13, status: done}
- id: dev-he-102
  language: he
  category: args_required_action
  difficulty: easy
  scenario: stated_vs_implied_action
  tz: Asia/Jerusalem
  messages:
    - "2026-11-16 09:07 Me: סבטלנה, תזמיני בבקשה עוד עשרה שקי קמח כוסמין"
    - "2026-11-16 09:08 סבטלנה: טוב, אני מזמינה היום"
    - "2026-11-16 09:11 Me: תודה"
  expected:
    - {party: "סבטלנה", action: "להזמין עשרה שקי קמח כוסמין", source: 0, due: 2026-11-16, status: waiting}
- id: dev-he-103
  language: he
  category: act_vs_ignore
  difficulty: hard
  scenario: promise_vs_sarcasm
  tz: Asia/Jerusalem
  messages:
    - "2026-11-18 15:00 מר אלקלעי: בעיתון המקומי נכתב: \"העירייה תשקם את רחוב הרצל בתוך שנה\". חשבתי שיעניין אותך."
    - "2026-11-18 15:04 Me: את אותה כתבה קראתי לפני הבחירות הקודמות"
    - "2026-11-18 15:10 מר אלקלעי: ואני עוד בימי אשכול."
    - "2026-11-18 15:11 Me: ביום שזה יקרה אני מחלק עוגות חינם לכל העיר"
    - "2026-11-18 15:17 מר אלקלעי: אאריך ימים במיוחד לשם כך."
  expected: []
- id: dev-he-104
  language: he
  category: args_party
  difficulty: medium
  scenario: own_vs_outside_party
  tz: Asia/Jerusalem
  messages:
    - "2026-07-13 12:07 מר אלקלעי: האם יש חדש בעניין נזק המים?"
    - "2026-07-13 12:09 Me: כן. דיברתי עם הפניקס, הם מעבירים את הפיצוי עד יום חמישי"
    - "2026-07-13 12:15 מר אלקלעי: אם כן, נמתין להם בסבלנות. תודה על הטרחה."
  expected:
    - {party: third_party, action: "הפניקס יעבירו את הפיצוי", source: 1, due: 2026-07-16, status: waiting}
- id: dev-he-105
  language: he
  category: args_deadline
  difficulty: hard
  scenario: deadline_vs_other_date
  tz: Asia/Jerusalem
  messages:
    - "2026-05-10 17:18 וסים: כמה זמן לוקח לך תריס חשמלי מטר שמונים? זה לבית של אחי"
    - "2026-05-10 17:20 Me: בשבילך אני מקצר תור. שבועיים מהיום הוא מותקן"
    - "2026-05-10 17:24 וסים: הוא נכנס לדירה עוד חודש אז מצוין"
    - "2026-05-10 17:27 Me: איזה צבע?"
    - "2026-05-10 17:28 וסים: שמנת. אשתו החליטה"
  expected:
    - {party: me, action: "להתקין תריס חשמלי", source: 1, due: 2026-05-24, status: waiting}
- id: dev-he-106
  language: he
  category: args_party
  difficulty: hard
  scenario: volunteer_vs_no_taker
  tz: Asia/Jerusalem
  messages:
    - "2026-06-01 09:04 הילי מהלשכה: פתחתי קבוצה לכנס. מי מתרגם את החוברת?"
    - "2026-06-01 09:06 ג'וש: אני. עד Wednesday"
    - "2026-06-01 09:07 הילי מהלשכה: והדפסה?"
    - "2026-06-01 09:13 ג'וש: זה לא אני 😅"
    - "2026-06-01 09:17 Me: ההדפסה אצלי, בראשון הבא"
    - "2026-06-01 09:20 הילי מהלשכה: מעולה. תודה לשניכם."
  expected:
    - {party: "ג'וש", action: "לתרגם את החוברת", source: 1, due: 2026-06-03, status: waiting}
    - {party: me, action: "הדפסה של החוברת", source: 4, due: 2026-06-07, status: waiting}
- id: dev-he-107
  language: he
  category: args_party
  difficulty: hard
  scenario: writer_vs_reader_owes
  tz: Asia/Jerusalem
  messages:
    - "2026-08-16 11:05 ג'וש: אתה אמרת שאתה מזמין את המנוף"
    - "2026-08-16 11:11 Me: לא, אני אמרתי שצריך מנוף. אתה אמרת \"I got it\""
    - "2026-08-16 11:12 ג'וש: התכוונתי שהבנתי 😅"
    - "2026-08-16 11:15 Me: 🤦‍♂️"
    - "2026-08-16 11:16 ג'וש: אוקיי אז עכשיו באמת, אני מזמין אותו מחר"
    - "2026-08-16 11:17 Me: קומה שישית, תגיד להם"
  expected:
    - {party: "ג'וש", action: "להזמין את המנוף", source: 4, due: 2026-08-17, status: waiting}
- id: dev-he-108
  language: he
  category: args_party
  difficulty: medium
  scenario: own_vs_outside_party
  tz: Asia/Jerusalem
  messages:
    - "2026-06-16 08:13 מזל: הבת שלי צריכה להגיע אליכם עם המפות"
    - "2026-06-16 08:17 Me: מתי? שאדע להיות פה"
    - "2026-06-16 08:23 מזל: דיברתי איתה, ליטל מביאה אותן מחר אחרי הגן היא הבטיחה"
    - "2026-06-16 08:25 Me: מעולה"
    - "2026-06-17 16:07 Me: ליטל הייתה, המפות אצלי"
    - "2026-06-17 16:08 מזל: יופי כפרה"
  expected:
    - {party: third_party, action: "ליטל תביא את המפות", source: 2, due: 2026-06-17, status: done}
- id: dev-he-109
  language: he
  category: args_required_action
  difficulty: easy
  scenario: stated_vs_implied_action
  tz: Asia/Jerusalem
  messages:
    - "2026-05-13 16:12 ג'וש: הרשת בחלון של הילדים נקרעה again"
    - "2026-05-13 16:14 Me: אני אחליף לך אותה לרשת נירוסטה"
    - "2026-05-13 16:17 ג'וש: תודה, החתול מתנצל"
  expected:
    - {party: me, action: "להחליף את הרשת בחלון לרשת נירוסטה", source: 1, due: null, status: waiting}
- id: dev-he-110
  language: he
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_second_item
  tz: Asia/Jerusalem
  messages:
    - "2026-01-19 11:23 הילי מהלשכה: תספקו את הרולאפים עד חמישי?"
    - "2026-01-19 11:24 Me: כן"
    - "2026-01-20 08:05 הילי מהלשכה: שינוי. השר מקדים. חייבת אותם מחר."
    - "2026-01-20 08:07 Me: לחוץ אבל יהיה מחר"
    - "2026-01-20 08:10 הילי מהלשכה: 🙏"
  expected:
    - {party: me, action: "לספק את הרולאפים", source: 0, due: 2026-01-21, status: waiting}
