"""All that a phone or the Host's page can do. Python works out each choice, and a page draws it.

A form is a function that is run afresh at every touch and every event. It adds its controls to a
`Form`, and each returns what it is set to. A page sends back the name of a button and never a
command, so nobody can do what their own form did not offer.
"""
