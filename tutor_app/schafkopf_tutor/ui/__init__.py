"""The pages. Nothing else imports Streamlit."""
