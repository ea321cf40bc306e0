- text: "Do not remove the vip tag from contacts tagged inactive."
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Cancel all bookings on 4 March."
  category: cancel_booking
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "cancel_booking", "targets": ["+972500000109", "+972500000110"]}]
- text: "Create a ticket titled \"Reorder packing boxes\" and set its priority to medium."
  category: create_ticket
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_ticket", "arguments": {"priority": "medium"}}]
- text: "Broadcast spring_sale to newsletter contacts, excluding those tagged wholesale."
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+972500000101", "+972500000104", "+972500000105", "+972500000109", "+972500000113", "+972500000117", "+972500000120", "+972500000121", "+972500000123", "+972500000127", "+972500000128", "+972500000129", "+972500000130"], "arguments": {"template_name": "spring_sale"}}]
- text: "Send the spring_sale template to all newsletter contacts, excluding those tagged employee."
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Send the back_in_stock template to contacts tagged waitlist, except Avi Testberg."
  category: send_template_message
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "send_template_message", "targets": ["+972500000111", "+972500000118", "+972500000119", "+972500000121", "+972500000124", "+972500000126", "+972500000129", "+972500000131", "+972500000132"], "arguments": {"template_name": "back_in_stock"}}]
- text: "List the bookings for tomorrow."
  category: list_bookings
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_bookings"}]
- text: "Send the back_in_stock template to contacts tagged waitlist, except Shlomo Unknownberg."
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Send the spring_sale template to some of the newsletter contacts."
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Display the contacts in Haifa that do not have the inactive tag."
  category: search_contacts
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "search_contacts", "targets": ["+972500000103", "+972500000106", "+972500000108", "+972500000109", "+972500000114", "+972500000117", "+972500000123", "+972500000125", "+972500000126", "+972500000128", "+972500000131", "+972500000133"]}]
- text: "Show the commitments that are due this week."
  category: list_commitments
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_commitments"}]
- text: "Send them the order_shipped template."
  before: ["List the contacts in Jerusalem."]
  category: send_template_message
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "send_template_message", "targets": ["+972500000104", "+972500000136"], "arguments": {"template_name": "order_shipped"}}]
- text: "Assign half of the wholesale contacts to Omer."
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Add the tag vip to contacts in Haifa who have placed at least three orders."
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Send a session message to +972500000126 with the text \"We have updated your address.\""
  category: send_session_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_session_message", "targets": ["+972500000126"]}]
- text: "Display the record of Noa Samplestein."
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+972500000102"]}]
- text: "Tag the contact +972500000115 as wholesale."
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+972500000115"], "arguments": {"tag": "wholesale"}}]
- text: "Add the tag b2b to all wholesale contacts other than Yossi Mockovitz."
  category: add_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+972500000102", "+972500000116", "+972500000119", "+972500000125", "+972500000132", "+972500000134", "+972500000135"], "arguments": {"tag": "b2b"}}]
- text: "Count the contacts tagged waitlist."
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+972500000105", "+972500000111", "+972500000118", "+972500000119", "+972500000121", "+972500000124", "+972500000126", "+972500000129", "+972500000131", "+972500000132"]}]
- text: "Add a commitment for Keren Testoni to send the receipt by 5 March."
  category: add_commitment
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_commitment"}]
- text: "Add the tag vip to all contacts whose tier is gold."
  category: add_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+972500000103", "+972500000105", "+972500000110", "+972500000114", "+972500000119", "+972500000121", "+972500000134"], "arguments": {"tag": "vip"}}]
- text: "Send spring_sale to all contacts that have neither the inactive tag nor the wholesale tag."
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+972500000101", "+972500000104", "+972500000105", "+972500000106", "+972500000108", "+972500000109", "+972500000111", "+972500000112", "+972500000114", "+972500000115", "+972500000117", "+972500000118", "+972500000120", "+972500000121", "+972500000123", "+972500000124", "+972500000126", "+972500000127", "+972500000128", "+972500000129", "+972500000131", "+972500000133", "+972500000136"], "arguments": {"template_name": "spring_sale"}}]
- text: "Show the contact details for Yael Nisyoni."
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+972500000108"]}]
- text: "Show the details of the cart_reminder template."
  category: get_template_details
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_template_details", "arguments": {"template_name": "cart_reminder"}}]
- text: "Delete the abandoned_cart tag from every contact that has it."
  category: remove_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+972500000104", "+972500000110", "+972500000111", "+972500000112", "+972500000123", "+972500000125", "+972500000131", "+972500000136"], "arguments": {"tag": "abandoned_cart"}}]
- text: "For Tali Fakestein, set tier to silver and category to bedding."
  category: update_contact_attributes
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+972500000118"], "arguments": {"attributes": {"tier": "silver", "category": "bedding"}}}]
- text: "Set the tier attribute to gold for all contacts tagged vip."
  category: update_contact_attributes
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+972500000102", "+972500000103", "+972500000107", "+972500000108", "+972500000109", "+972500000112", "+972500000126", "+972500000133", "+972500000135", "+972500000136"], "arguments": {"attributes": {"tier": "gold"}}}]
- text: "Remove the waitlist tag from contacts whose category is bedding."
  category: remove_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+972500000103", "+972500000105", "+972500000106", "+972500000112", "+972500000115", "+972500000117", "+972500000130", "+972500000135"], "arguments": {"tag": "waitlist"}}]
- text: "Create a ticket: product photos do not load."
  category: create_ticket
  difficulty: easy
  scenario: with_vs_without_exception
  steps: [{"tool": "create_ticket"}]
- text: "Assign the contacts tagged vip to Shira, provided that they live on the ground floor."
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "What is the tier of Olga Testova?"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+972500000110"]}]
- text: "Close the ticket about the checkout page."
  category: resolve_ticket
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "resolve_ticket", "arguments": {"ticket_id": 1}}]
- text: "Was the spring_sale template sent to the contacts in Tel Aviv?"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Send the review_request template to contacts tagged vip or influencer."
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Remove the newsletter tag from contacts in Jerusalem whose email bounced."
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Send back_in_stock to contacts tagged waitlist, and then remove the waitlist tag from them."
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+972500000105", "+972500000111", "+972500000118", "+972500000119", "+972500000121", "+972500000124", "+972500000126", "+972500000129", "+972500000131", "+972500000132"], "arguments": {"template_name": "back_in_stock"}}, {"tool": "remove_contact_tag", "targets": ["+972500000105", "+972500000111", "+972500000118", "+972500000119", "+972500000121", "+972500000124", "+972500000126", "+972500000129", "+972500000131", "+972500000132"], "arguments": {"tag": "waitlist"}}]
- text: "Mark ticket 3 as resolved with the resolution \"Coupon reissued\"."
  category: resolve_ticket
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "resolve_ticket", "arguments": {"ticket_id": 3}}]
- text: "For contacts in Eilat, update delivery to post."
  category: update_contact_attributes
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+972500000115", "+972500000120", "+972500000132"], "arguments": {"attributes": {"delivery": "post"}}}]
- text: "Send the spring_sale template to contacts in Haifa, Netanya, or Jerusalem."
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Add the tag holiday to gift buyer contacts and send them the spring_sale template."
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+972500000101", "+972500000106", "+972500000109", "+972500000111", "+972500000114", "+972500000115", "+972500000120", "+972500000123", "+972500000128", "+972500000129", "+972500000133", "+972500000134"], "arguments": {"tag": "holiday"}}, {"tool": "send_template_message", "targets": ["+972500000101", "+972500000106", "+972500000109", "+972500000111", "+972500000114", "+972500000115", "+972500000120", "+972500000123", "+972500000128", "+972500000129", "+972500000133", "+972500000134"], "arguments": {"template_name": "spring_sale"}}]
- text: "Transfer +972500000136 to the Shipping team."
  category: assign_team
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_team", "targets": ["+972500000136"], "arguments": {"team_name": "Shipping"}}]
- text: "Assign the conversation with Asaf Testiel to Boris."
  category: assign_operator
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_operator", "targets": ["+972500000133"], "arguments": {"operator_email": "boris@example.com"}}]
- text: "Tag contacts with category lighting as lamp-launch."
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+972500000110", "+972500000113", "+972500000116", "+972500000118", "+972500000125", "+972500000126", "+972500000128", "+972500000131"], "arguments": {"tag": "lamp-launch"}}]
- text: "How many VIP contacts received the welcome template last week?"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Add the gift buyer tag to Ronen Mockman and Dana Placeholder."
  category: add_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+972500000113", "+972500000114"], "arguments": {"tag": "gift buyer"}}]
- text: "Send the message \"Your parcel is ready for collection.\" to Moshe Fakeberg."
  category: send_session_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_session_message", "targets": ["+972500000125"]}]
- text: "Send a nudge to each contact who owes us an overdue commitment."
  category: nudge_commitments
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "nudge_commitments", "targets": ["+972500000103", "+972500000119"]}]
- text: "Set delivery to courier for contacts whose tier is gold or diamond."
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Remove the tag abandoned_cart from Maya Dugma."
  category: remove_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+972500000104"], "arguments": {"tag": "abandoned_cart"}}]
- text: "Block time off for Eitan on 9 March from 09:00 to 13:00."
  category: block_time_off
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "block_time_off"}]
- text: "Remove the newsletter tag from all contacts tagged inactive."
  category: remove_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+972500000107", "+972500000110", "+972500000113", "+972500000122", "+972500000130"], "arguments": {"tag": "newsletter"}}]
- text: "Remove the first-order tag from Leila and add the newsletter tag."
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+972500000106"], "arguments": {"tag": "first-order"}}, {"tool": "add_contact_tag", "targets": ["+972500000106"], "arguments": {"tag": "newsletter"}}]
- text: "Send the cart_reminder template to all contacts tagged abandoned_cart."
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+972500000104", "+972500000110", "+972500000111", "+972500000112", "+972500000123", "+972500000125", "+972500000131", "+972500000136"], "arguments": {"template_name": "cart_reminder"}}]
- text: "For each contact tagged first-order and not tagged inactive, add the newsletter tag."
  category: add_contact_tag
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "add_contact_tag", "targets": ["+972500000101", "+972500000106", "+972500000108", "+972500000115", "+972500000127", "+972500000128", "+972500000132", "+972500000133"], "arguments": {"tag": "newsletter"}}]
- text: "Remove the inactive tag from +972500000107."
  category: remove_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+972500000107"], "arguments": {"tag": "inactive"}}]
- text: "Add the tag test-group to a random 10% of the contacts tagged newsletter."
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Send the welcome template to each contact that has the first-order tag."
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+972500000101", "+972500000106", "+972500000108", "+972500000115", "+972500000122", "+972500000127", "+972500000128", "+972500000132", "+972500000133"], "arguments": {"template_name": "welcome"}}]
- text: "Return all contacts whose tier attribute is empty."
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+972500000101", "+972500000111", "+972500000122", "+972500000125", "+972500000130", "+972500000132"]}]
- text: "Add the tag vip to Michal Sampleson."
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+972500000112"], "arguments": {"tag": "vip"}}]
- text: "Assign them to shira@example.com."
  before: ["Show all contacts tagged first-order."]
  category: assign_operator
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "assign_operator", "targets": ["+972500000101", "+972500000106", "+972500000108", "+972500000115", "+972500000122", "+972500000127", "+972500000128", "+972500000132", "+972500000133"], "arguments": {"operator_email": "shira@example.com"}}]
- text: "Create a high-priority ticket with the subject \"Payments are failing\"."
  category: create_ticket
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_ticket", "arguments": {"priority": "high"}}]
- text: "Message Uri Sampleman: If the box is damaged, please send us a photo."
  category: send_session_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_session_message", "targets": ["+972500000127"]}]
- text: "Set the tier of Noa to gold."
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Create an order pickup booking for Uri Sampleman tomorrow at 16:00."
  category: create_booking
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_booking", "targets": ["+972500000127"]}]
- text: "Get the contact with the phone number +972500000109."
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+972500000109"]}]
- text: "Which templates are available?"
  category: list_templates
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_templates"}]
- text: "Add the tag priority to Avi Testberg, Leila Tajribi, and Yonatan Missingman."
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Show Tamar's bookings for next week."
  category: list_bookings
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_bookings"}]
- text: "Apply the waitlist tag to Noa Testman."
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+972500000101"], "arguments": {"tag": "waitlist"}}]
- text: "Send the cart_reminder template to contacts tagged abandoned_cart whose cart value exceeds 300 shekels."
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Send the spring_sale template to gift buyer contacts who have a birthday in March."
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Send her the welcome template."
  before: ["Show the details of Sigal Fakovitz."]
  category: send_template_message
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "send_template_message", "targets": ["+972500000132"], "arguments": {"template_name": "welcome"}}]
- text: "Assign the wholesale contacts in Haifa to the operator Omer."
  category: assign_operator
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "assign_operator", "targets": ["+972500000103", "+972500000125"], "arguments": {"operator_email": "omer@example.com"}}]
- text: "Open a ticket about the outdated size guide with priority low."
  category: create_ticket
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_ticket", "arguments": {"priority": "low"}}]
- text: "Book a design consultation for Maya Dugma with Tamar on 4 March at 11:00."
  category: create_booking
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_booking", "targets": ["+972500000104"]}]
- text: "Send the order_shipped template to Salma Ikhtibari."
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+972500000128"], "arguments": {"template_name": "order_shipped"}}]
- text: "Assign all contacts whose delivery is locker to the Shipping team."
  category: assign_team
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "assign_team", "targets": ["+972500000101", "+972500000103", "+972500000113", "+972500000122", "+972500000126", "+972500000127", "+972500000135"], "arguments": {"team_name": "Shipping"}}]
- text: "Assign the wholesale contacts in Haifa to the Finance team."
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Search for contacts whose city is Beer Sheva."
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+972500000113", "+972500000124"]}]
- text: "Resolve ticket 2."
  category: resolve_ticket
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "resolve_ticket", "arguments": {"ticket_id": 2}}]
- text: "Move the booking of Itai Demovsky to 8 March at 14:00."
  category: move_booking
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "move_booking", "targets": ["+972500000109"]}]
- text: "Show the contacts that have both the vip tag and the newsletter tag."
  category: search_contacts
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+972500000109"]}]
- text: "If the lamps arrive today, send the back_in_stock template to contacts tagged waitlist."
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Look up 050-000-0111."
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+972500000111"]}]
- text: "Send the spring sale template to contacts in Jerusalem, Eilat, or Beer Sheva."
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+972500000104", "+972500000113", "+972500000115", "+972500000120", "+972500000124", "+972500000132", "+972500000136"], "arguments": {"template_name": "spring_sale"}}]
- text: "Close commitment 4."
  category: close_commitment
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "close_commitment"}]
- text: "Route gold tier contacts that are not tagged vip to the Support team."
  category: assign_team
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "assign_team", "targets": ["+972500000105", "+972500000110", "+972500000114", "+972500000119", "+972500000121", "+972500000134"], "arguments": {"team_name": "Support"}}]
- text: "Add the tag dormant to these contacts."
  before: ["Find contacts tagged inactive whose tier is bronze."]
  category: add_contact_tag
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "add_contact_tag", "targets": ["+972500000107", "+972500000113"], "arguments": {"tag": "dormant"}}]
- text: "Send the black_friday template to all contacts whose tier is gold."
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "List all contacts with the tag wholesale."
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+972500000102", "+972500000103", "+972500000116", "+972500000119", "+972500000125", "+972500000132", "+972500000134", "+972500000135"]}]
- text: "Nudge Irina Primerova about her open commitment."
  category: nudge_commitments
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "nudge_commitments", "targets": ["+972500000120"]}]
- text: "Send review_request to Doron, Inbal, and Pavel."
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+972500000129", "+972500000130", "+972500000131"], "arguments": {"template_name": "review_request"}}]
- text: "Update the delivery attribute for Yusuf to locker."
  category: update_contact_attributes
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+972500000117"], "arguments": {"attributes": {"delivery": "locker"}}}]
- text: "Find contacts where tier is gold or silver."
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+972500000103", "+972500000104", "+972500000105", "+972500000106", "+972500000110", "+972500000112", "+972500000114", "+972500000118", "+972500000119", "+972500000120", "+972500000121", "+972500000124", "+972500000127", "+972500000133", "+972500000134"]}]
- text: "Set the operator for Miriam Sampleberg to omer@example.com."
  category: assign_operator
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_operator", "targets": ["+972500000134"], "arguments": {"operator_email": "omer@example.com"}}]
- text: "Use the review_request template to message contacts whose category is kitchen and whose delivery is courier."
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+972500000104"], "arguments": {"template_name": "review_request"}}]
- text: "Change tier to silver for contacts whose tier is bronze and who have the newsletter tag."
  category: update_contact_attributes
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+972500000109", "+972500000113", "+972500000116", "+972500000117", "+972500000123", "+972500000128", "+972500000129"], "arguments": {"attributes": {"tier": "silver"}}}]
- text: "Set the city of Hila Demoni to Tel Aviv."
  category: update_contact_attributes
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+972500000116"], "arguments": {"attributes": {"city": "Tel Aviv"}}}]
- text: "Cancel the booking of Michal Sampleson."
  category: cancel_booking
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "cancel_booking", "targets": ["+972500000112"]}]
- text: "Display the body of the back in stock template."
  category: get_template_details
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "get_template_details", "arguments": {"template_name": "back_in_stock"}}]
- text: "List all message templates."
  category: list_templates
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_templates"}]
- text: "When Yossi Mockovitz pays the invoice, set his tier to gold."
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Assign Eyal Mockiel to the Returns team."
  category: assign_team
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_team", "targets": ["+972500000135"], "arguments": {"team_name": "Returns"}}]
- text: "Select the contacts tagged gift buyer or vip. Send them the review_request template."
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+972500000101", "+972500000102", "+972500000103", "+972500000106", "+972500000107", "+972500000108", "+972500000109", "+972500000111", "+972500000112", "+972500000114", "+972500000115", "+972500000120", "+972500000123", "+972500000126", "+972500000128", "+972500000129", "+972500000133", "+972500000134", "+972500000135", "+972500000136"], "arguments": {"template_name": "review_request"}}]
- text: "Set delivery to courier for wholesale contacts and assign them to Rania."
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+972500000102", "+972500000103", "+972500000116", "+972500000119", "+972500000125", "+972500000132", "+972500000134", "+972500000135"], "arguments": {"attributes": {"delivery": "courier"}}}, {"tool": "assign_operator", "targets": ["+972500000102", "+972500000103", "+972500000116", "+972500000119", "+972500000125", "+972500000132", "+972500000134", "+972500000135"], "arguments": {"operator_email": "rania@example.com"}}]
- text: "Find all VIP contacts in Tel Aviv and send them the spring_sale template."
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+972500000102", "+972500000107", "+972500000112", "+972500000135"], "arguments": {"template_name": "spring_sale"}}]
- text: "Send the review_request template to first-order contacts whose parcel has been delivered."
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Send the order_shipped template to Maya Dugma and charge her credit card."
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "List all open commitments."
  category: list_commitments
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_commitments"}]
- text: "Apply the south tag to contacts in Eilat and Beer Sheva."
  category: add_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+972500000113", "+972500000115", "+972500000120", "+972500000124", "+972500000132"], "arguments": {"tag": "south"}}]
