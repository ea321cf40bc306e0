- text: "did we already send intake_form to the new patients?"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Send the birthday_wishes template to the seniors"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Show Carys's appointments on Friday"
  category: list_bookings
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_bookings", "targets": ["+447700900210", "+447700900221"]}]
- text: "mark Helen as discharged"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "push Hugo's appointment to tomorrow 5pm"
  category: move_booking
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "move_booking", "targets": ["+447700900216"]}]
- text: "Send claim_update to the post-op patients."
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900201", "+447700900211", "+447700900216", "+447700900221", "+447700900227"], "arguments": {"template_name": "claim_update"}}]
- text: "how many unpaid do we have"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900205", "+447700900206", "+447700900212", "+447700900215", "+447700900222", "+447700900225", "+447700900231"]}]
- text: "assign him to Martin"
  before: ["look up Yusuf Testerton"]
  category: assign_operator
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "assign_operator", "targets": ["+447700900206"], "arguments": {"operator_email": "martin@example.com"}}]
- text: "send intake_form to new patients"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900204", "+447700900210", "+447700900217", "+447700900219", "+447700900226", "+447700900235"], "arguments": {"template_name": "intake_form"}}]
- text: "Let Oscar know that we are running ten minutes late"
  category: send_session_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_session_message", "targets": ["+447700900203"]}]
- text: "only the ones in Bath"
  before: ["who is tagged pilates"]
  category: search_contacts
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "search_contacts", "targets": ["+447700900201", "+447700900207", "+447700900213", "+447700900223", "+447700900227"]}]
- text: "no need to tag Lucas as unpaid"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "change Declan's town to Bath"
  category: update_contact_attributes
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+447700900212"], "arguments": {"attributes": {"town": "Bath"}}}]
- text: "delete all the discharged contacts"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "untag runner for felix inventson"
  category: remove_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+447700900214"], "arguments": {"tag": "runner"}}]
- text: "email Zainab's notes to her GP"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "assign the unpaid patients to Gillian"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Esme Mockington insurer = Healthline"
  category: update_contact_attributes
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+447700900223"], "arguments": {"attributes": {"insurer": "Healthline"}}}]
- text: "list Bath patients except the discharged ones"
  category: search_contacts
  difficulty: easy
  scenario: with_vs_without_exception
  steps: [{"tool": "search_contacts", "targets": ["+447700900201", "+447700900204", "+447700900207", "+447700900210", "+447700900213", "+447700900215", "+447700900218", "+447700900227", "+447700900228", "+447700900232", "+447700900235"]}]
- text: "if Yusuf pays today then remove his unpaid tag"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "broadcast summer_hours to all contacts who are not discharged"
  category: send_template_message
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "send_template_message", "targets": ["+447700900201", "+447700900202", "+447700900203", "+447700900204", "+447700900205", "+447700900206", "+447700900207", "+447700900209", "+447700900210", "+447700900211", "+447700900213", "+447700900215", "+447700900216", "+447700900217", "+447700900218", "+447700900219", "+447700900221", "+447700900222", "+447700900224", "+447700900225", "+447700900226", "+447700900227", "+447700900228", "+447700900229", "+447700900231", "+447700900232", "+447700900233", "+447700900234", "+447700900235"], "arguments": {"template_name": "summer_hours"}}]
- text: "Please to show me the contacts which have tag sports injury and also tag post-op"
  category: search_contacts
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900216", "+447700900232"]}]
- text: "show overdue commitments"
  category: list_commitments
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_commitments", "targets": ["+447700900206", "+447700900209", "+447700900222"]}]
- text: "read me the wording of invoice_due"
  category: get_template_details
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_template_details", "arguments": {"template_name": "invoice_due"}}]
- text: "Assign all new patients in Bath to Joanne"
  category: assign_operator
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_operator", "targets": ["+447700900204", "+447700900210", "+447700900235"], "arguments": {"operator_email": "joanne@example.com"}}]
- text: "tag everybody older than 70 as senior"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Rupert returned the crutches, tick it off"
  category: close_commitment
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "close_commitment", "targets": ["+447700900222"]}]
- text: "Note that Lucas owes us the signed consent form by Monday"
  category: add_commitment
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_commitment", "targets": ["+447700900226"], "arguments": {"owed_by": "them"}}]
- text: "Everyone in Wells or Frome should get the tag out-of-town"
  category: add_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900202", "+447700900205", "+447700900208", "+447700900211", "+447700900214", "+447700900217", "+447700900219", "+447700900220", "+447700900222", "+447700900225", "+447700900229", "+447700900231", "+447700900233", "+447700900236"], "arguments": {"tag": "out-of-town"}}]
- text: "who has no insurer on file"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900202", "+447700900205", "+447700900208", "+447700900210", "+447700900212", "+447700900215", "+447700900217", "+447700900220", "+447700900223", "+447700900228", "+447700900229", "+447700900232", "+447700900234"]}]
- text: "block out tomorrow 12:00 to 14:00 for everyone"
  category: block_time_off
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "block_time_off"}]
- text: "whose number is +447700900222?"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+447700900222"]}]
- text: "should I move Gareth to Friday or leave it"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "text Bernadette \"Your scarf is at the front desk\""
  category: send_session_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_session_message", "targets": ["+447700900215"], "arguments": {"message_text": "Your scarf is at the front desk"}}]
- text: "pull up the runners in Bristol"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900203", "+447700900206", "+447700900209", "+447700900224"]}]
- text: "sned review_request to discharged patients that are not tagged unpaid"
  category: send_template_message
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "send_template_message", "targets": ["+447700900208", "+447700900214", "+447700900220", "+447700900223", "+447700900230", "+447700900236"], "arguments": {"template_name": "review_request"}}]
- text: "mark Arjun as discharged"
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900218"], "arguments": {"tag": "discharged"}}]
- text: "which of our patients are tagged post-op?"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900201", "+447700900205", "+447700900211", "+447700900216", "+447700900221", "+447700900227", "+447700900228", "+447700900232"]}]
- text: "send helen the invoice_due template"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "find all contacts called Helen"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900201", "+447700900202"]}]
- text: "Paula has moved to Wells, can you update her town"
  category: update_contact_attributes
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+447700900231"], "arguments": {"attributes": {"town": "Wells"}}}]
- text: "tell everyone who has an appointment on Friday that the car park is closed"
  category: send_session_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_session_message", "targets": ["+447700900207", "+447700900210", "+447700900221"]}]
- text: "give Rupert's chat to Farida"
  category: assign_operator
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_operator", "targets": ["+447700900222"], "arguments": {"operator_email": "farida@example.com"}}]
- text: "Put a hydrotherapy tag on all post-op patients with a knee injury"
  category: add_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900201", "+447700900216"], "arguments": {"tag": "hydrotherapy"}}]
- text: "cancel maureens appointment on friday"
  category: cancel_booking
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "cancel_booking", "targets": ["+447700900207"]}]
- text: "send the summer hours message to everyone booked in tomorrow"
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900204", "+447700900205", "+447700900216"], "arguments": {"template_name": "summer_hours"}}]
- text: "card reader is sorted, close that ticket"
  category: resolve_ticket
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "resolve_ticket", "arguments": {"ticket_id": 2}}]
- text: "Update Idris: injury neck, package six-pack"
  category: update_contact_attributes
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+447700900230"], "arguments": {"attributes": {"injury": "neck", "package": "six-pack"}}}]
- text: "Could you show me anyone with a knee or hip injury?"
  category: search_contacts
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900201", "+447700900202", "+447700900206", "+447700900209", "+447700900211", "+447700900214", "+447700900216", "+447700900220", "+447700900224", "+447700900225", "+447700900228", "+447700900235"]}]
- text: "cancel Marta's booking and text her \"Sorry, we will ring you to rebook\""
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "cancel_booking", "targets": ["+447700900227"]}, {"tool": "send_session_message", "targets": ["+447700900227"], "arguments": {"message_text": "Sorry, we will ring you to rebook"}}]
- text: "send invoice_due to unpaid patients in Frome, then assign them to Farida"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900222", "+447700900225", "+447700900231"], "arguments": {"template_name": "invoice_due"}}, {"tool": "assign_operator", "targets": ["+447700900222", "+447700900225", "+447700900231"], "arguments": {"operator_email": "farida@example.com"}}]
- text: "Reschedule Kwame Testbury to Tuesday 18 May at 9am please"
  category: move_booking
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "move_booking", "targets": ["+447700900224"]}]
- text: "Mei is off on 24 May, block her diary"
  category: block_time_off
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "block_time_off"}]
- text: "Book Helen a follow-up on Monday at 11"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Why is Declan tagged unpaid?"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "order more resistance bands from the supplier and pay by card"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "tag freya, oscar and bethan with half-marathon"
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900203", "+447700900229", "+447700900235"], "arguments": {"tag": "half-marathon"}}]
- text: "Don't send invoice_due to Bernadette"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Gareth has paid, take the unpaid tag off him"
  category: remove_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+447700900205"], "arguments": {"tag": "unpaid"}}]
- text: "Give a nudge to everyone who is overdue with something they owe us"
  category: nudge_commitments
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "nudge_commitments", "targets": ["+447700900206", "+447700900222"]}]
- text: "Which tags does Helen Dummett have?"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+447700900202"]}]
- text: "chase Simone for the GP referral"
  category: nudge_commitments
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "nudge_commitments", "targets": ["+447700900217"]}]
- text: "ok send them the exercise reminder"
  before: ["show seniors in Wells"]
  category: send_template_message
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "send_template_message", "targets": ["+447700900211", "+447700900220", "+447700900233"], "arguments": {"template_name": "exercise_reminder"}}]
- text: "send summer_hours to anyone living within five miles of the clinic"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "raise a ticket: front door buzzer not working"
  category: create_ticket
  difficulty: easy
  scenario: with_vs_without_exception
  steps: [{"tool": "create_ticket", "arguments": {"priority": "medium"}}]
- text: "Cancel all of Anil's bookings for tomorrow"
  category: cancel_booking
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "cancel_booking", "targets": ["+447700900204", "+447700900216"]}]
- text: "remove new patient from Lottie and Simone"
  category: remove_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+447700900217", "+447700900219"], "arguments": {"tag": "new patient"}}]
- text: "Find the runners with an ankle injury and tag them gait-check"
  category: add_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900203", "+447700900219", "+447700900229"], "arguments": {"tag": "gait-check"}}]
- text: "what have I promised patients that's still open?"
  category: list_commitments
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_commitments", "targets": ["+447700900209", "+447700900211", "+447700900229"]}]
- text: "everybody who has insurer Healthline, please change their insurer to Carewell"
  category: update_contact_attributes
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+447700900207", "+447700900211", "+447700900218", "+447700900224", "+447700900227", "+447700900233"], "arguments": {"attributes": {"insurer": "Carewell"}}}]
- text: "add Jerome Unrealy to the pilates list please"
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900234"], "arguments": {"tag": "pilates"}}]
- text: "Can you put Jerome in for acupuncture 19 May 10:30"
  category: create_booking
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_booking", "targets": ["+447700900234"]}]
- text: "take new patient off Priya & set her package to six-pack"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+447700900204"], "arguments": {"tag": "new patient"}}, {"tool": "update_contact_attributes", "targets": ["+447700900204"], "arguments": {"attributes": {"package": "six-pack"}}}]
- text: "take the wheelchair tag off Doreen"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "refund Paula 45 pounds"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Kindly send the claim update template for all persons living in Frome"
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900214", "+447700900219", "+447700900222", "+447700900225", "+447700900231", "+447700900236"], "arguments": {"template_name": "claim_update"}}]
- text: "send review_request to discharged patients who were happy with their treatment"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Pass Zainab Notional over to Clinical, thanks"
  category: assign_team
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_team", "targets": ["+447700900221"], "arguments": {"team_name": "Clinical"}}]
- text: "tag those as back-class"
  before: ["list contacts whose injury is back"]
  category: add_contact_tag
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900204", "+447700900207", "+447700900212", "+447700900217", "+447700900222", "+447700900227", "+447700900231", "+447700900236"], "arguments": {"tag": "back-class"}}]
- text: "mark the exercise sheet for Ingrid as done"
  category: close_commitment
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "close_commitment", "targets": ["+447700900209"]}]
- text: "whats in the diary tomorrow"
  category: list_bookings
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_bookings", "targets": ["+447700900204", "+447700900205", "+447700900216"]}]
- text: "pilates people who arent senior"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900201", "+447700900209", "+447700900213", "+447700900217", "+447700900223", "+447700900227", "+447700900231"]}]
- text: "exercise reminder to the post-op people who haven't been doing their stretches"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "invoice due template to all unpaid except Doreen"
  category: send_template_message
  difficulty: easy
  scenario: with_vs_without_exception
  steps: [{"tool": "send_template_message", "targets": ["+447700900205", "+447700900206", "+447700900212", "+447700900215", "+447700900222", "+447700900231"], "arguments": {"template_name": "invoice_due"}}]
- text: "ad tag unpaid to Noor"
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900213"], "arguments": {"tag": "unpaid"}}]
- text: "book Bethan an initial assessment with Anil on Friday at 2pm"
  category: create_booking
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_booking", "targets": ["+447700900235"]}]
- text: "send exercise_reminder to everyone tagged cyclist"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "please do not cancel Tobias's appointment"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "drop the pilates tag from anyone who is discharged"
  category: remove_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+447700900208", "+447700900212", "+447700900214", "+447700900220", "+447700900223", "+447700900230", "+447700900236"], "arguments": {"tag": "pilates"}}]
- text: "Close ticket 1. Also assign Clive to the Reception team."
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "resolve_ticket", "arguments": {"ticket_id": 1}}, {"tool": "assign_team", "targets": ["+447700900220"], "arguments": {"team_name": "Reception"}}]
- text: "Log a high priority ticket, the wheelchair ramp is loose"
  category: create_ticket
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_ticket", "arguments": {"priority": "high"}}]
- text: "mark ticket #4 resolved"
  category: resolve_ticket
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "resolve_ticket", "arguments": {"ticket_id": 4}}]
- text: "route everyone tagged unpaid to the billing team"
  category: assign_team
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_team", "targets": ["+447700900205", "+447700900206", "+447700900212", "+447700900215", "+447700900222", "+447700900225", "+447700900231"], "arguments": {"team_name": "Billing"}}]
- text: "What does the claim update template say?"
  category: get_template_details
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_template_details", "arguments": {"template_name": "claim_update"}}]
- text: "Agnes is no longer home-visit"
  category: remove_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+447700900233"], "arguments": {"tag": "home-visit"}}]
- text: "theo should look after the home-visit patients"
  category: assign_operator
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_operator", "targets": ["+447700900202", "+447700900211", "+447700900225", "+447700900233"], "arguments": {"operator_email": "theo@example.com"}}]
- text: "what have we got on Wanda Madeup"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+447700900211"]}]
- text: "label seniors who are not home-visit as \"balance class\""
  category: add_contact_tag
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900207", "+447700900215", "+447700900220", "+447700900228", "+447700900236"], "arguments": {"tag": "balance class"}}]
- text: "tag Montgomery Blythe as post-op"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "remind me to call Neville on Friday"
  category: add_commitment
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_commitment", "targets": ["+447700900228"]}]
- text: "I need a list of everybody whose insurer is Carewell"
  category: search_contacts
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900203", "+447700900206", "+447700900213", "+447700900216", "+447700900222", "+447700900226", "+447700900230", "+447700900235"]}]
- text: "set package to unlimited for all the home-visit patients"
  category: update_contact_attributes
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+447700900202", "+447700900211", "+447700900225", "+447700900233"], "arguments": {"attributes": {"package": "unlimited"}}}]
- text: "Kwame's details pls"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+447700900224"]}]
- text: "message the pilates group: class is in the upstairs studio this week"
  category: send_session_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_session_message", "targets": ["+447700900201", "+447700900207", "+447700900209", "+447700900213", "+447700900217", "+447700900223", "+447700900227", "+447700900231", "+447700900233"], "arguments": {"message_text": "class is in the upstairs studio this week"}}]
- text: "Can the exercise reminder go out to everyone tagged post-op or sports injury?"
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900201", "+447700900203", "+447700900205", "+447700900206", "+447700900208", "+447700900210", "+447700900211", "+447700900216", "+447700900218", "+447700900221", "+447700900224", "+447700900227", "+447700900228", "+447700900232"], "arguments": {"template_name": "exercise_reminder"}}]
- text: "Helen Fakeley and Neville both need the exercise_reminder template"
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900201", "+447700900228"], "arguments": {"template_name": "exercise_reminder"}}]
- text: "new ticket about the faded sign outside, low priority"
  category: create_ticket
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_ticket", "arguments": {"priority": "low"}}]
- text: "send it to them"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Tag Stefan as discharged and send him review_request"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900232"], "arguments": {"tag": "discharged"}}, {"tool": "send_template_message", "targets": ["+447700900232"], "arguments": {"template_name": "review_request"}}]
- text: "what templates have we got set up"
  category: list_templates
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_templates"}]
