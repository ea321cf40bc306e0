# Everyone here is invented. Model-written and model-labelled; held out.
- id: challenge-he-01
  language: he
  category: act_vs_ignore
  difficulty: hard
  scenario: sarcasm_vs_promise
  tz: Asia/Jerusalem
  messages:
    - "2026-02-05 13:20 אלי בן דוד: תשיג לי ריבית אפס לשלושים שנה, מה הבעיה"
    - "2026-02-05 13:23 Me: בטח. מחר אני מתקשר לנגיד"
    - "2026-02-05 13:23 Me: ואביא לך גם את הדירה במתנה עם סרט"
    - "2026-02-05 13:24 אלי בן דוד: עם חניה כן?"
    - "2026-02-05 13:27 Me: שתיים"
  expected: []

- id: challenge-he-02
  language: he
  category: act_vs_ignore
  difficulty: hard
  scenario: sarcasm_vs_promise
  tz: Asia/Jerusalem
  messages:
    - "2026-05-11 15:02 Me: נו ומתי את מחזירה לי את הפיקדון על הבקבוקים"
    - "2026-05-11 15:03 רונית ספקית: ברגע זה אני שולחת משאית של ברינקס עם ליווי משטרתי"
    - "2026-05-11 15:06 Me: מצחיקה"
    - "2026-05-11 15:07 רונית ספקית: 140 שקל, מכרתי כליה"
    - "2026-05-11 15:07 רונית ספקית: בחמישי אני מחזירה לך אותו עם ההזמנה, קמצן"
    - "2026-05-11 15:10 Me: ואני אקנה בזה יאכטה"
  expected:
    - {party: "רונית ספקית", action: "מחזירה את הפיקדון", source: 4, due: 2026-05-14, status: waiting, context: "הפיקדון על הבקבוקים"}

- id: challenge-he-03
  language: he
  category: act_vs_ignore
  difficulty: hard
  scenario: quoted_promise_vs_own
  tz: Asia/Jerusalem
  messages:
    - "2026-07-09 21:30 שלומית חברה: איך הייתה ההצגה"
    - "2026-07-09 21:30 Me: יש שם שיפוצניק שכל המערכה אומר \"מחר אני מביא את הפועלים, ביום ראשון אני מסיים לך הכל\""
    - "2026-07-09 21:31 Me: ואז: אני אחזיר לך את הכסף עד חמישי גברת"
    - "2026-07-09 21:33 שלומית חברה: חחחח דוקומנטרי"
    - "2026-07-09 21:33 Me: בעלי לא צחק"
  expected: []

- id: challenge-he-04
  language: he
  category: args_party
  difficulty: hard
  scenario: quoted_promise_vs_own
  tz: Asia/Jerusalem
  messages:
    - "2026-10-20 11:15 דורון חזן: אמרת לי \"אני אשחרר לך את המכולה עד סוכות\" זוכר?"
    - "2026-10-20 11:17 Me: אני?? תגלול למעלה, זה העמיל הקודם שלך בשנה שעברה, צחקנו על זה"
    - "2026-10-20 11:17 דורון חזן: וואלה צודק סליחה"
    - "2026-10-20 11:18 Me: מה שכן, ממכון התקנים כתבו לי הבוקר: \"נשלח את תעודת הבדיקה עד 27.10\""
    - "2026-10-20 11:19 דורון חזן: אז מחכים להם"
  expected:
    - {party: third_party, action: "נשלח את תעודת הבדיקה", source: 3, due: 2026-10-27, status: waiting, context: "מכון התקנים תעודת הבדיקה"}

- id: challenge-he-05
  language: he
  category: act_vs_ignore
  difficulty: hard
  scenario: quoted_promise_vs_own
  tz: Asia/Jerusalem
  messages:
    - "2026-03-17 17:40 אמא: קיבלתי הודעה: שלום אני מהבנק, אעביר לך היום 8000 שקל זיכוי, רק שלחי את הקוד"
    - "2026-03-17 17:40 Me: אמא זה עוקץ!!"
    - "2026-03-17 17:42 אמא: ככה חשבתי, כבר מחקתי"
    - "2026-03-17 17:42 אמא: אבל הוא כתב כל כך יפה, \"אחזור אלייך עד 18:00\""
    - "2026-03-17 17:43 Me: שיחזור לאמא שלו"
  expected: []

- id: challenge-he-06
  language: he
  category: act_vs_ignore
  difficulty: hard
  scenario: condition_met_vs_open
  tz: Asia/Jerusalem
  messages:
    - "2026-08-06 12:10 מנשה: אם הבן שלי יתחתן אי פעם אני לוקח אותך לצלם"
    - "2026-08-06 12:11 Me: יש מישהי?"
    - "2026-08-06 12:14 מנשה: אין אפילו עציץ"
    - "2026-08-06 12:15 Me: אז אם הוא מתחתן אני מצלם מרחפן בחינם ורוקד על השולחן"
    - "2026-08-06 12:18 מנשה: 😂 לא נזכה"
  expected: []

- id: challenge-he-07
  language: he
  category: args_deadline
  difficulty: hard
  scenario: condition_met_vs_open
  tz: Asia/Jerusalem
  messages:
    - "2026-11-15 10:05 Me: ברגע שההיתר יוצא אני מזמין את הפרגולה מהמפעל"
    - "2026-11-15 10:06 אפרת לביא: סבבה"
    - "2026-11-18 18:20 אפרת לביא: <Media omitted>"
    - "2026-11-18 18:20 אפרת לביא: יצא!!!"
    - "2026-11-18 18:21 Me: אז מחר על הבוקר ההזמנה יוצאת"
  expected:
    - {party: me, action: "מזמין את הפרגולה מהמפעל", source: 0, due: 2026-11-19, status: waiting}

- id: challenge-he-08
  language: he
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: condition_met_vs_open
  tz: Asia/Jerusalem
  messages:
    - "2026-01-25 09:30 Me: ביום חמישי אשלח להם מכתב התראה, אלא אם ישלמו לך קודם"
    - "2026-01-25 09:32 יגאל מוסך: מקובל"
    - "2026-01-27 14:44 יגאל מוסך: לא תאמיני נכנס הכל עד השקל"
    - "2026-01-27 14:45 Me: אז אין על מה להתרות 🙂"
  expected:
    - {party: me, action: "אשלח מכתב התראה", source: 0, due: 2026-01-29, status: cancelled}

- id: challenge-he-09
  language: he
  category: lifecycle_completion
  difficulty: hard
  scenario: reopened_vs_closed
  tz: Asia/Jerusalem
  messages:
    - "2026-06-07 10:00 Me: היום אני מסדר לך את המיילים של העסק"
    - "2026-06-07 15:12 Me: זהו עובד"
    - "2026-06-07 15:15 סתיו ממן: גאון"
    - "2026-06-08 19:35 סתיו ממן: אממ"
    - "2026-06-08 19:35 סתיו ממן: נכנס אבל כלום לא יוצא. 14 הצעות מחיר תקועות מאתמול"
    - "2026-06-08 19:36 Me: אז לא באמת סיימתי. חוזר לזה מחר"
    - "2026-06-08 19:39 סתיו ממן: אני לוקחת בחזרה את הגאון"
  expected:
    - {party: me, action: "מסדר את המיילים של העסק", source: 0, due: 2026-06-09, status: waiting}

- id: challenge-he-10
  language: he
  category: lifecycle_completion
  difficulty: hard
  scenario: reopened_vs_closed
  tz: Asia/Jerusalem
  messages:
    - "2026-12-15 09:20 Me: תשלח לי צילום של רישיון העסק"
    - "2026-12-15 09:21 ארקדי לוין: טוב"
    - "2026-12-15 09:21 ארקדי לוין: <Media omitted>"
    - "2026-12-15 09:21 Me: רואים בעיקר את האצבע שלך"
    - "2026-12-15 13:05 ארקדי לוין: <Media omitted>"
    - "2026-12-15 13:06 Me: עכשיו אפשר לדבר. חד וברור"
  expected:
    - {party: "ארקדי לוין", action: "תשלח צילום של רישיון העסק", source: 0, due: null, status: done}

- id: challenge-he-11
  language: he
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: reopened_vs_closed
  tz: Asia/Jerusalem
  messages:
    - "2026-04-26 11:00 Me: אכין לך 12 סידורי פרחים ליום חמישי"
    - "2026-04-27 08:15 הודיה פרג': התינוק עם צהבת, הברית נדחית. תבטלי בינתיים הכל"
    - "2026-04-27 08:16 Me: בטח, רק בריאות"
    - "2026-04-28 16:40 הודיה פרג': הערכים ירדו והמוהל אישר!! חוזרים לתוכנית המקורית אפשר?"
    - "2026-04-28 16:41 Me: ברור, כאילו לא ביטלת 💐"
  expected:
    - {party: me, action: "אכין 12 סידורי פרחים", source: 0, due: 2026-04-30, status: waiting}

- id: challenge-he-12
  language: he
  category: args_party
  difficulty: hard
  scenario: group_handover_vs_offer
  tz: Asia/Jerusalem
  messages:
    - "2026-02-09 08:10 Me: מי מחזיר מחר את הרמקולים להשכרה?"
    - "2026-02-09 08:12 שמעון: עוז"
    - "2026-02-09 08:12 עוז: למה עוז"
    - "2026-02-09 08:12 שמעון: כי יש לך סטיישן"
    - "2026-02-09 08:14 עוז: היה. אשתי לקחה. תשכחו ממני"
    - "2026-02-09 08:16 נטלי: נכנס בפיקנטו?"
    - "2026-02-09 08:17 Me: אם מקפלים מושב"
    - "2026-02-09 08:18 נטלי: אז נסגר, אני"
    - "2026-02-09 08:21 שמעון: ידעתי שאני אפתור את זה"
  expected:
    - {party: "נטלי", action: "מחזיר את הרמקולים להשכרה", source: 0, due: 2026-02-10, status: waiting}

- id: challenge-he-13
  language: he
  category: act_vs_ignore
  difficulty: hard
  scenario: group_handover_vs_offer
  tz: Asia/Jerusalem
  messages:
    - "2026-07-14 22:15 בר: בר יביא מחר את המפתח של המחסן"
    - "2026-07-14 22:15 בר: חח ככה אמא שלי עונה במקומי כשמתקשרים"
    - "2026-07-14 22:17 יסמין: ואצלי: יסמין תחזור אליכם, היא במקלחת. גם כשאני בתאילנד"
    - "2026-07-14 22:17 Me: אגב אדם תוכל לעשות סגירה בשישי?"
    - "2026-07-14 22:17 אדם: יסמין תעשה"
    - "2026-07-14 22:18 יסמין: יסמין במקלחת"
    - "2026-07-14 22:18 אדם: ואני בסיני, באמת לא יכול"
    - "2026-07-14 22:18 Me: הבנתי את שניכם"
  expected: []

- id: challenge-he-14
  language: he
  category: args_party
  difficulty: hard
  scenario: group_handover_vs_offer
  tz: Asia/Jerusalem
  messages:
    - "2026-05-26 17:00 Me: מי שולח לי רשימת שירים לחופה? דני?"
    - "2026-05-26 17:01 דני די ג'יי: אני לא, אצלי הזוג בוחר"
    - "2026-05-26 17:03 רחלי שגב: רק לא עוד פעם אותו שיר של כולם"
    - "2026-05-26 17:05 עמוס שגב: תשאירו לי, יהיה בשישי"
    - "2026-05-26 17:07 Me: אז עמוס על השירים"
    - "2026-05-26 17:09 רחלי שגב: אלוהים ישמור זה יהיה רק כוורת"
  expected:
    - {party: "עמוס שגב", action: "שולח רשימת שירים לחופה", source: 0, due: 2026-05-29, status: waiting}

- id: challenge-he-15
  language: he
  category: lifecycle_completion
  difficulty: hard
  scenario: implicit_delivery_vs_chatter
  tz: Asia/Jerusalem
  messages:
    - "2026-10-14 10:30 Me: עד ראשון אני מסיר לך את העיקול מהחשבון"
    - "2026-10-14 10:32 נעמה קרן: אני חיה על מזומן מאמא שלי"
    - "2026-10-18 12:05 נעמה קרן: הכרטיס עבר בסופר!!!! והאפליקציה נקייה, אין שום הגבלה"
    - "2026-10-18 12:06 נעמה קרן: הקופאית לא הבינה למה אני בוכה על קוטג"
    - "2026-10-18 12:08 Me: בשביל זה למדתי משפטים"
  expected:
    - {party: me, action: "מסיר את העיקול מהחשבון", source: 0, due: 2026-10-18, status: done}

- id: challenge-he-16
  language: he
  category: lifecycle_completion
  difficulty: hard
  scenario: implicit_delivery_vs_chatter
  tz: Asia/Jerusalem
  messages:
    - "2026-01-13 18:20 Me: מרסל תשאירי לי מחר את החליפה לתיקון אצל השומר?"
    - "2026-01-13 18:23 מרסל אלבז: כן מותק"
    - "2026-01-14 13:50 Me: איזה בד! זה צמר איטלקי, כבר לא מייצרים ככה"
    - "2026-01-14 13:50 Me: ומצאתי בכיס הפנימי הזמנה לחתונה מ-94"
    - "2026-01-14 13:53 מרסל אלבז: זאת החתונה שלנו 🥹"
  expected:
    - {party: "מרסל אלבז", action: "תשאירי את החליפה אצל השומר", source: 0, due: 2026-01-14, status: done}

- id: challenge-he-17
  language: he
  category: lifecycle_completion
  difficulty: hard
  scenario: implicit_delivery_vs_chatter
  tz: Asia/Jerusalem
  messages:
    - "2026-08-16 09:45 Me: ברביעי אני מחליף לך צמיגים ומעביר את האוטו טסט"
    - "2026-08-16 09:47 גיל עטיה: סבבה"
    - "2026-08-19 12:30 Me: <Media omitted>"
    - "2026-08-19 12:31 Me: תראה איך הוא יושב על הנעליים החדשות, כל הארבע"
    - "2026-08-19 12:32 גיל עטיה: חתיך. אז אני חוקי?"
    - "2026-08-19 12:34 Me: עוד לא, במכון הרישוי תור עד הכביש"
  expected:
    - {party: me, action: "מחליף צמיגים", source: 0, due: 2026-08-19, status: done}
    - {party: me, action: "מעביר את האוטו טסט", source: 0, due: 2026-08-19, status: waiting}

- id: challenge-he-18
  language: he
  category: args_deadline
  difficulty: hard
  scenario: corrected_date_vs_other_date
  tz: Asia/Jerusalem
  messages:
    - "2026-11-26 16:35 אוריה בן שושן: אני אביא לך את הטבעת להקטנה ב-3.12"
    - "2026-11-26 16:36 Me: איזה יום זה"
    - "2026-11-26 16:37 אוריה בן שושן: רביעי"
    - "2026-11-26 16:38 Me: רביעי זה ה-2, ובחמישי אני סגור"
    - "2026-11-26 16:39 אוריה בן שושן: אז היום נכון והתאריך לא 🙈"
    - "2026-11-26 16:40 אוריה בן שושן: ההצעה בנר חמישי אל תגלה לה"
    - "2026-11-26 16:42 Me: קבר"
  expected:
    - {party: "אוריה בן שושן", action: "אביא את הטבעת להקטנה", source: 0, due: 2026-12-02, status: waiting}
