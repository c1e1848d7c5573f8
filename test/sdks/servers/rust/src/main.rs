//! The depot on the official Rust SDK. With a port it serves Streamable HTTP, and otherwise stdio.

use std::collections::BTreeMap;

use chrono::{DateTime, NaiveDate, Utc};
use rmcp::handler::server::wrapper::Parameters;
use rmcp::model::*;
use rmcp::service::RequestContext;
use rmcp::transport::streamable_http_server::StreamableHttpService;
use rmcp::transport::streamable_http_server::session::local::LocalSessionManager;
use rmcp::{ErrorData, Json, RoleServer, ServerHandler, ServiceExt};
use rmcp::{prompt, prompt_handler, prompt_router, tool, tool_handler, tool_router};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Speed {
    /// Within a week
    Standard,
    /// By tomorrow
    Express,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Address {
    city: String,
    floor: Option<u8>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Payment {
    Card { last4: String },
    Invoice { days: u16 },
}

/// Serde's default: the variant's name is the only key, or the whole value.
#[derive(Serialize, Deserialize, JsonSchema)]
enum Handover {
    Doorstep,
    Reception,
    Locker(u32),
    Neighbour { name: String },
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", content = "value")]
enum Cover {
    Basic,
    UpTo(u32),
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Crate {
    label: String,
    #[serde(default)]
    inside: Vec<Crate>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Shipment {
    /// The parcel's number
    id: u64,
    to: Address,
    speed: Option<Speed>,
    note: Option<String>,
    sender: Option<Address>,
    payment: Option<Payment>,
    handover: Option<Handover>,
    cover: Option<Cover>,
    #[serde(default)]
    tags: Vec<String>,
    counts: Option<BTreeMap<String, i32>>,
    floors: Option<BTreeMap<u32, String>>,
    due: Option<DateTime<Utc>>,
    day: Option<NaiveDate>,
    label: Option<Vec<u8>>,
    extra: Option<serde_json::Value>,
    position: Option<(f64, f64)>,
    r#box: Option<Crate>,
    #[serde(default)]
    fragile: bool,
}

#[derive(Serialize, JsonSchema)]
struct Stock {
    count: usize,
    checked: DateTime<Utc>,
    shelves: Vec<String>,
    home: Option<Address>,
}

#[derive(Deserialize, JsonSchema)]
struct Query {
    code: String,
}

#[derive(Deserialize, JsonSchema)]
struct Apology {
    customer: String,
}

#[derive(Clone)]
struct Depot;

#[tool_router]
impl Depot {
    /// Describes a shipment as the server understood it.
    #[tool(annotations(read_only_hint = true))]
    fn ship(&self, Parameters(shipment): Parameters<Shipment>) -> String {
        serde_json::to_string(&shipment).unwrap()
    }

    /// Counts the parcels in the depot.
    #[tool(annotations(read_only_hint = true))]
    fn stock(&self) -> Json<Stock> {
        let checked = "2026-01-02T03:04:05Z".parse().unwrap();
        Json(Stock { count: 3, checked, shelves: vec![], home: None })
    }

    /// Lists the cities that have a depot.
    #[tool(annotations(read_only_hint = true))]
    fn cities(&self) -> Json<Vec<String>> {
        Json(vec!["Oslo".into(), "Kyoto".into()])
    }

    /// Finds a parcel by its code.
    #[tool(annotations(read_only_hint = true))]
    fn track(&self, Parameters(query): Parameters<Query>) -> Result<String, String> {
        Err(format!("No parcel has the code {}", query.code))
    }
}

#[prompt_router]
impl Depot {
    /// Apologises for a late parcel.
    #[prompt]
    async fn apology(&self, Parameters(apology): Parameters<Apology>) -> Vec<PromptMessage> {
        vec![PromptMessage::new_text(Role::User, format!("Apologise to {}", apology.customer))]
    }
}

#[tool_handler]
#[prompt_handler]
impl ServerHandler for Depot {
    fn get_info(&self) -> ServerConfig {
        let capabilities = ServerCapabilities::builder().enable_tools().enable_prompts().enable_resources();
        ServerConfig::new(capabilities.build()).with_server_info(Implementation::new("depot", "1.0.0"))
    }

    async fn list_resources(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListResourcesResult, ErrorData> {
        let hours = Resource::new("depot://hours", "hours").with_description("When the depot is open.");
        Ok(ListResourcesResult::with_all_items(vec![hours]))
    }

    async fn list_resource_templates(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListResourceTemplatesResult, ErrorData> {
        let parcel = ResourceTemplate::new("depot://parcels/{code}", "parcel").with_description("One parcel.");
        Ok(ListResourceTemplatesResult::with_all_items(vec![parcel]))
    }

    async fn read_resource(
        &self,
        request: ReadResourceRequestParams,
        _: RequestContext<RoleServer>,
    ) -> Result<ReadResourceResponse, ErrorData> {
        let text = match request.uri.strip_prefix("depot://parcels/") {
            Some(code) => format!("Parcel {code}"),
            None if request.uri == "depot://hours" => "9 to 5".into(),
            None => return Err(ErrorData::resource_not_found("No such resource", None)),
        };
        Ok(ReadResourceResult::new(vec![ResourceContents::text(text, request.uri)]).into())
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let Some(port) = std::env::args().nth(1) else {
        Depot.serve(rmcp::transport::stdio()).await?.waiting().await?;
        return Ok(());
    };
    let service = StreamableHttpService::new(|| Ok(Depot), LocalSessionManager::default().into(), Default::default());
    let listener = tokio::net::TcpListener::bind(format!("127.0.0.1:{port}")).await?;
    Ok(axum::serve(listener, axum::Router::new().nest_service("/mcp", service)).await?)
}
