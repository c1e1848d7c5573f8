"""The depot on FastMCP. With a port it serves Streamable HTTP, and otherwise stdio."""

import sys
from datetime import date, datetime, timedelta
from decimal import Decimal
from enum import Enum
from typing import Annotated, Any, Literal
from uuid import UUID

from fastmcp import FastMCP
from fastmcp.exceptions import ToolError
from pydantic import Base64Bytes, BaseModel, Field

mcp = FastMCP("depot", version="1.0.0")
READS = {"readOnlyHint": True}


class Speed(str, Enum):
    standard = "standard"
    express = "express"


class Address(BaseModel):
    city: str
    floor: Annotated[int, Field(ge=0, le=255)] | None = None


class Card(BaseModel):
    kind: Literal["card"] = "card"
    last4: str


class Invoice(BaseModel):
    kind: Literal["invoice"] = "invoice"
    days: int


class Box(BaseModel):
    label: str
    inside: list["Box"] = []


class Stock(BaseModel):
    count: int
    checked: datetime
    shelves: list[str]
    home: Address | None


@mcp.tool(annotations=READS)
def ship(
    id: Annotated[int, Field(ge=0, description="The parcel's number")],
    to: Address,
    speed: Speed = Speed.standard,
    note: str | None = None,
    sender: Address | None = None,
    payment: Annotated[Card | Invoice, Field(discriminator="kind")] | None = None,
    tags: set[str] | None = None,
    counts: dict[str, int] | None = None,
    due: datetime | None = None,
    day: date | None = None,
    within: timedelta | None = None,
    label: Base64Bytes | None = None,
    extra: Any = None,
    position: tuple[float, float] | None = None,
    price: Decimal | None = None,
    order: UUID | None = None,
    box: Box | None = None,
    fragile: bool = False,
) -> dict[str, Any]:
    """Describes a shipment as the server understood it."""
    return {name: value for name, value in locals().items() if value is not None}


@mcp.tool(annotations=READS)
def stock() -> Stock:
    """Counts the parcels in the depot."""
    return Stock(count=3, checked=datetime.fromisoformat("2026-01-02T03:04:05Z"), shelves=[], home=None)


@mcp.tool(annotations=READS)
def cities() -> list[str]:
    """Lists the cities that have a depot."""
    return ["Oslo", "Kyoto"]


@mcp.tool(annotations=READS)
def track(code: str) -> str:
    """Finds a parcel by its code."""
    raise ToolError(f"No parcel has the code {code}")


@mcp.resource("depot://hours", mime_type="text/plain")
def hours() -> str:
    """When the depot is open."""
    return "9 to 5"


@mcp.resource("depot://parcels/{code}", mime_type="text/plain")
def parcel(code: str) -> str:
    """One parcel."""
    return f"Parcel {code}"


@mcp.prompt
def apology(customer: str) -> str:
    """Apologises for a late parcel."""
    return f"Apologise to {customer}"


def main():
    if len(sys.argv) > 1:
        mcp.run(transport="http", host="127.0.0.1", port=int(sys.argv[1]))
    else:
        mcp.run()
